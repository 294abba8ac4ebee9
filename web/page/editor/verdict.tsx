import type { JSX } from "preact";
import type { DocumentName } from "../../api/editing.js";
import type { Report } from "../../api/index.js";
import { arenaText } from "../documents.js";
import { report, rulesetName } from "../state.js";
import { errorCount, type Finding, findings, openDocument } from "./desk.js";
import { applyFix, titleOf } from "./fixes.js";
import { Located } from "./located.js";
import { startArena } from "./open.js";
import { shortcutOf } from "./tools.js";
import { words } from "./wording.js";

function Problem({ finding, document }: { finding: Finding; document: DocumentName }): JSX.Element {
  return (
    <li class={`diagnostic ${finding.severity}`}>
      <Located place={finding} document={document}>
        {finding.severity === "warning" && <b class="caution">{words.warning} </b>}
        {finding.message}
      </Located>
      {finding.fixes.length > 0 && (
        <div class="row fixes">
          {finding.fixes.map((fix, index) => (
            <button
              class="control"
              title={index === 0 ? shortcutOf("fix") : ""}
              onClick={() => applyFix(document, fix)}
            >
              {titleOf(fix)}
            </button>
          ))}
        </div>
      )}
      {finding.chain && finding.chain.length > 1 && (
        <ol aria-label={words.chain}>
          {finding.chain.map((link) => (
            <li>
              <Located place={link} document={document}>
                → {link.name}
              </Located>
            </li>
          ))}
        </ol>
      )}
    </li>
  );
}

function Problems({ document, ending }: { document: DocumentName; ending: string }): JSX.Element {
  const found = findings[document].value;
  const errors = errorCount(found);
  return (
    <>
      <p class="headline" role="status" aria-label={words.verdict}>
        {errors === 0 ? <b class="good">✓ {words.valid}</b> : <b class="bad">✗ {words.errors(errors)}</b>}
        {found.length > errors && <span class="caution"> · {words.warnings(found.length - errors)}</span>}
        {ending && ` · ${ending}`}
      </p>
      {found.length > 0 && (
        <ul aria-label={words.problems}>
          {found.map((finding) => (
            <Problem finding={finding} document={document} />
          ))}
        </ul>
      )}
    </>
  );
}

function Pointers(props: { title: string; meaning: string; pointers: string[] }): JSX.Element | null {
  if (props.pointers.length === 0) return null;
  const [shown, rest] = [props.pointers.slice(0, 4), props.pointers.slice(4)];
  return (
    <details>
      <summary>
        {props.title}: <code>{shown.join(", ")}</code>
        {rest.length > 0 && ` ${words.andMore(rest.length)}`}
      </summary>
      <p>{props.meaning}</p>
      {rest.length > 0 && <pre>{rest.join("\n")}</pre>}
    </details>
  );
}

function RulesetVerdict({ valid, capabilityApi, features, unchecked, notSimulated }: Report): JSX.Element {
  return (
    <>
      <Problems document="ruleset" ending={capabilityApi ? words.version(capabilityApi, unchecked.length > 0) : ""} />
      {valid && features.length > 0 && (
        <details>
          <summary>{words.whatNeedsIt}</summary>
          <ul aria-label={words.features}>
            {features.map((feature) => (
              <li>
                <Located place={feature}>
                  <b>{feature.capabilityApi}</b> {feature.name}
                </Located>
              </li>
            ))}
          </ul>
        </details>
      )}
      {valid && <Pointers title={words.unchecked} meaning={words.uncheckedMeaning} pointers={unchecked} />}
      {valid && <Pointers title={words.notSimulated} meaning={words.notSimulatedMeaning} pointers={notSimulated} />}
    </>
  );
}

function ArenaVerdict({ rulesetIsValid }: { rulesetIsValid: boolean }): JSX.Element {
  if (arenaText.value.trim() !== "") {
    return <Problems document="arena" ending={words.checkedAgainst(rulesetName.value, rulesetIsValid)} />;
  }
  return (
    <div class="row">
      <p class="headline" role="status" aria-label={words.verdict}>
        {words.noArena}
      </p>
      <button class="control" onClick={startArena}>
        {words.startArena}
      </button>
    </div>
  );
}

export function Verdict(): JSX.Element {
  const checked = report.value;
  if (!checked) return <p class="verdict quiet">{words.loading}</p>;
  return (
    <div class="verdict stack">
      {openDocument.value === "ruleset" ? (
        <RulesetVerdict {...checked} />
      ) : (
        <ArenaVerdict rulesetIsValid={checked.valid} />
      )}
    </div>
  );
}
