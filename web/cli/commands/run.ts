import { writeFile } from "node:fs/promises";
import type { AppliedReply, TagDetails } from "bombowa";
import { about, type Call, type Command, type ExitCode, exitCodes, Stop } from "../call.js";
import { readWhole, type Source } from "../files.js";
import { tableOf, tableOptions } from "../table.js";
import { linesOf, styled } from "../terminal.js";

/** Each under a path that says where it came from. */
async function repliesOf(call: Call): Promise<Source[]> {
  const { operands, options, words } = call;
  const [ruleset, ...paths] = operands;
  if (paths.length === 0 && !options.reply) paths.push("-");
  if (ruleset === "-" && paths.includes("-")) throw new Stop(words.inputTwice);

  const files: Source[] = [];
  for (const path of paths) files.push(await readWhole(call, path));
  const byLine = ({ path, text }: Source): Source[] =>
    linesOf(text).map((line, index) => ({ path: `${path}:${index + 1}`, text: line }));
  const typed = (options.reply ?? []).map((text) => ({ path: "--reply", text }));
  return [...(options.lines ? files.flatMap(byLine) : files), ...typed]
    .map(({ path, text }) => ({ path, text: linesOf(text.trim()).join("\n") }))
    .filter(({ text }) => text !== "");
}

function printReply({ out, err, words }: Call, path: string, { text, details }: AppliedReply): void {
  out.text(text);
  for (const { digest, hint } of details.filter(failed)) {
    err.line(styled("strong", `${path}:`), " ", styled("error", `${words.error}:`), ` ${hint?.message ?? digest}`);
  }
}

const failed = ({ refused }: TagDetails): boolean => refused;

async function run(call: Call): Promise<ExitCode> {
  const { options, words, out } = call;
  const table = await tableOf(call);
  const replies: AppliedReply[] = [];
  for (const { path, text } of await repliesOf(call)) {
    const applied = about(path, () => table.apply(text));
    replies.push(applied);
    if (!options.json) printReply(call, path, applied);
  }
  if (options.json) out.json({ replies, state: table.state() });

  const { save } = options;
  if (save !== undefined) {
    const saved = about(save, () => table.save());
    await writeFile(save, saved).catch((error: NodeJS.ErrnoException) => {
      throw new Stop(words.fileError(save, error));
    });
  }
  return replies.some(({ details }) => details.some(failed)) ? exitCodes.invalid : exitCodes.fine;
}

export const runReplies: Command = {
  options: [...tableOptions, "seed", "reply", "lines", "save"],
  operands: { least: 1, most: Infinity },
  run,
};
