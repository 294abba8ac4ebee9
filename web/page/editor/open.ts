import { rulesetText } from "../documents.js";
import { examples } from "../examples.js";
import { shelve } from "../storage/autosave.js";
import type { TextFile } from "../widgets/files.js";
import { notify } from "../widgets/notice.js";
import { replaceText } from "./editor.js";

/** Puts a ruleset in the editor, and offers the way back when that replaces the user's own text. */
export function openRuleset(name: string, text: string): void {
  const before = rulesetText.peek();
  shelve();
  replaceText(text);
  const nothingToLose = [rulesetText.peek(), "", ...examples.map((example) => example.text)].includes(before);
  if (!nothingToLose) notify(`${name} replaced the text in the editor.`, () => replaceText(before));
}

export function openRulesetFile({ path, text }: TextFile): void {
  openRuleset(path, text);
}
