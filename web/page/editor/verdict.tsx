import type { ComponentChildren, JSX } from "preact";
import type { Diagnostic, Report } from "../../api/index.js";
import { report } from "../state.js";
import { counted } from "../widgets/plural.js";
import { jumpTo, type Place } from "./editor.js";

function Located({ place, children }: { place: Place; children: ComponentChildren }): JSX.Element {
  return (
    <button class="link located" onClick={() => jumpTo(place)}>
      <span class="where">
        {place.line}:{place.column}
      </span>
      <span>{children}</span>
    </button>
  );
}

function Finding({ diagnostic }: { diagnostic: Diagnostic }): JSX.Element {
  return (
    <li class={`diagnostic ${diagnostic.severity}`}>
      <Located place={diagnostic}>
        {diagnostic.severity === "warning" && <b class="caution">Warning: </b>}
        {diagnostic.message}
      </Located>
      {diagnostic.chain && diagnostic.chain.length > 1 && (
        <ol aria-label="Chain">
          {diagnostic.chain.map((link) => (
            <li>
              <Located place={link}>→ {link.name}</Located>
            </li>
          ))}
        </ol>
      )}
    </li>
  );
}

function Headline({ valid, diagnostics, capabilityApi, unchecked }: Report): JSX.Element {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const warnings = diagnostics.length - errors;
  return (
    <p class="headline" role="status" aria-label="Verdict">
      {valid ? <b class="good">✓ Valid</b> : <b class="bad">✗ {counted(errors, "error")}</b>}
      {warnings > 0 && <span class="caution"> · {counted(warnings, "warning")}</span>}
      {capabilityApi && ` · needs Capability API ${capabilityApi}${unchecked.length > 0 ? " or later" : ""}`}
    </p>
  );
}

function Pointers(props: { title: string; meaning: string; pointers: string[] }): JSX.Element | null {
  if (props.pointers.length === 0) return null;
  const [shown, rest] = [props.pointers.slice(0, 4), props.pointers.slice(4)];
  return (
    <details>
      <summary>
        {props.title}: <code>{shown.join(", ")}</code>
        {rest.length > 0 && ` and ${rest.length} more`}
      </summary>
      <p>{props.meaning}</p>
      {rest.length > 0 && <pre>{rest.join("\n")}</pre>}
    </details>
  );
}

export function Verdict(): JSX.Element {
  const checked = report.value;
  if (!checked) return <p class="verdict quiet">Loading the rules…</p>;
  return (
    <div class="verdict stack">
      <Headline {...checked} />
      {checked.diagnostics.length > 0 && (
        <ul aria-label="Problems">
          {checked.diagnostics.map((diagnostic) => (
            <Finding diagnostic={diagnostic} />
          ))}
        </ul>
      )}
      {checked.valid && (
        <>
          <details>
            <summary>What needs that version</summary>
            <ul aria-label="Features">
              {checked.features.map((feature) => (
                <li>
                  <Located place={feature}>
                    <b>{feature.capabilityApi}</b> {feature.name}
                  </Located>
                </li>
              ))}
            </ul>
          </details>
          <Pointers
            title="Not checked"
            meaning="These blocks are not checked in depth. Marinara may still refuse them, or need a later version."
            pointers={checked.unchecked}
          />
          <Pointers
            title="Not simulated"
            meaning="These keys are checked, but have no effect in play here."
            pointers={checked.notSimulated}
          />
        </>
      )}
    </div>
  );
}
