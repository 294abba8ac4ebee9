import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { DocumentName } from "../../api/core.js";
import { type Editor, errorCount, type Finding } from "./editor.js";
import { applyFix, titleOf } from "./fixes.js";
import { Located } from "./located.js";
import { shortcutOf } from "./tools.js";
import { words } from "./wording.js";

function Problem({
  editor,
  finding,
  document,
}: {
  editor: Editor;
  finding: Finding;
  document: DocumentName;
}): JSX.Element {
  return (
    <li class={`diagnostic ${finding.severity}`}>
      <Located editor={editor} place={finding} document={document}>
        {finding.severity === "warning" && <b class="caution">{words.warning} </b>}
        {finding.message}
      </Located>
      {finding.fixes.length > 0 && (
        <div class="row fixes">
          {finding.fixes.map((fix, index) => (
            <button
              class="control"
              title={index === 0 ? shortcutOf("fix") : ""}
              onClick={() => applyFix(editor, document, fix)}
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
              <Located editor={editor} place={link} document={document}>
                → {link.name}
              </Located>
            </li>
          ))}
        </ol>
      )}
    </li>
  );
}

function Problems({
  editor,
  document,
  ending,
  unchecked = 0,
}: {
  editor: Editor;
  document: DocumentName;
  ending: string;
  unchecked?: number;
}): JSX.Element {
  const found = editor.findings[document].value;
  const errors = errorCount(found);
  // The list is drawn again on each keystroke.
  const mostShown = useSignal(50);
  return (
    <>
      <p class="headline" role="status" aria-label={words.verdict}>
        {errors > 0 && <b class="bad">✗ {words.errors(errors)}</b>}
        {errors === 0 && unchecked === 0 && <b class="good">✓ {words.valid}</b>}
        {errors === 0 && unchecked > 0 && <b class="caution">{words.noMistakeFound(unchecked)}</b>}
        {found.length > errors && <span class="caution"> · {words.warnings(found.length - errors)}</span>}
        {ending && ` · ${ending}`}
      </p>
      {found.length > 0 && (
        <ul aria-label={words.problems}>
          {found.slice(0, mostShown.value).map((finding) => (
            <Problem editor={editor} finding={finding} document={document} />
          ))}
        </ul>
      )}
      {found.length > mostShown.value && (
        <button class="link" onClick={() => (mostShown.value = Infinity)}>
          {words.showAll(found.length)}
        </button>
      )}
    </>
  );
}

/** The details are drawn only while they are open, since there can be thousands. */
function Pointers(props: { title: string; pointers: string[]; children: ComponentChildren }): JSX.Element | null {
  const isOpen = useSignal(false);
  const [shown, rest] = [props.pointers.slice(0, 4), props.pointers.slice(4)];
  if (shown.length === 0) return null;
  return (
    <details open={isOpen.value} onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}>
      <summary>
        {props.title}: <code>{shown.join(", ")}</code>
        {rest.length > 0 && ` ${words.andMore(rest.length)}`}
      </summary>
      {isOpen.value && props.children}
    </details>
  );
}

function UncheckedParts({ editor }: { editor: Editor }): JSX.Element | null {
  const parts = editor.work.report.value.uncheckedParts;
  // The list is drawn again on each keystroke.
  const mostShown = useSignal(5);
  if (parts.length === 0) return null;
  return (
    <>
      <p>{words.uncheckedMeaning}</p>
      <ul aria-label={words.unchecked}>
        {parts.slice(0, mostShown.value).map((part) => (
          <li>
            <Located editor={editor} place={part}>
              {part.label}
            </Located>
          </li>
        ))}
      </ul>
      {parts.length > mostShown.value && (
        <button class="link" onClick={() => (mostShown.value = Infinity)}>
          {words.showAll(parts.length)}
        </button>
      )}
    </>
  );
}

function ArenaErrors({ editor }: { editor: Editor }): JSX.Element | null {
  const errors = editor.findings.arena.value.filter(({ severity }) => severity === "error");
  if (!errors[0]) return null;
  return (
    <Located editor={editor} place={errors[0]} document="arena">
      <span class="bad">{words.arenaBroken(errors.length)}</span> {errors[0].message}
    </Located>
  );
}

function RulesetVerdict({ editor }: { editor: Editor }): JSX.Element {
  const { valid, capabilityApi, features, unchecked, notSimulated } = editor.work.report.value;
  return (
    <>
      <Problems
        editor={editor}
        document="ruleset"
        unchecked={unchecked.length}
        ending={capabilityApi ? words.version(capabilityApi, unchecked.length > 0) : ""}
      />
      {valid && <ArenaErrors editor={editor} />}
      {valid && <UncheckedParts editor={editor} />}
      {valid && features.length > 0 && (
        <details>
          <summary>{words.whatNeedsIt}</summary>
          <ul aria-label={words.features}>
            {features.map((feature) => (
              <li>
                <Located editor={editor} place={feature}>
                  <b>{feature.capabilityApi}</b> {feature.name}
                </Located>
              </li>
            ))}
          </ul>
        </details>
      )}
      {valid && (
        <Pointers title={words.notSimulated} pointers={notSimulated}>
          <p>{words.notSimulatedMeaning}</p>
          <pre>{notSimulated.join("\n")}</pre>
        </Pointers>
      )}
    </>
  );
}

function startArena(editor: Editor): void {
  const { core, table } = editor.work;
  editor.work.act("typing", { texts: { arena: core.starterArena(table) } });
  editor.show("arena").focus();
}

function ArenaVerdict({ editor }: { editor: Editor }): JSX.Element {
  const { lastValid, report } = editor.work;
  if (editor.text("arena").trim() !== "") {
    return (
      <Problems
        editor={editor}
        document="arena"
        ending={words.checkedAgainst(lastValid.value.report.name ?? "", report.value.valid)}
      />
    );
  }
  return (
    <div class="row">
      <p class="headline" role="status" aria-label={words.verdict}>
        {words.noArena}
      </p>
      <button class="control" onClick={() => startArena(editor)}>
        {words.startArena}
      </button>
    </div>
  );
}

export function Verdict({ editor }: { editor: Editor }): JSX.Element {
  return (
    <div class="verdict stack">
      {editor.shown === "ruleset" ? <RulesetVerdict editor={editor} /> : <ArenaVerdict editor={editor} />}
    </div>
  );
}
