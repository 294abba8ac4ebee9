import type { AppliedReply, TagDetails } from "bombowa";
import { type Options, splitAtEquals } from "../base/arguments.js";
import { about, blame, type Call, type Command, type ExitCode, exitCodes, Stop, warn } from "../base/call.js";
import { isSameFile, readWhole, type Source, writeWhole } from "../base/files.js";
import { tableOf, tableOptions } from "../base/table.js";

/** Yields lines one at a time, so that the table's limits refuse a huge file before it fills the memory. */
function* writtenLinesOf({ path, text }: Source): Generator<Source> {
  let number = 0;
  for (const [, line = ""] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    if (line) yield { path: `${path}:${number}`, text: line };
  }
}

/** Yields each reply, with a path that says where it came from. */
function* repliesIn(files: Source[], { lines, reply = [] }: Options): Generator<Source> {
  for (const file of files) yield* lines ? writtenLinesOf(file) : [file];
  for (const text of reply) yield { path: "--reply", text };
}

async function replyFilesOf(call: Call): Promise<Source[]> {
  const paths = call.operands.slice(1);
  const files: Source[] = [];
  for (const path of paths.length === 0 && !call.options.reply ? ["-"] : paths) files.push(await readWhole(call, path));
  return files;
}

const isRefused = ({ refused }: TagDetails): boolean => refused;

function printReply(call: Call, path: string, { text, details, slips }: AppliedReply): void {
  call.out.text(text);
  for (const { summary, refusal, hint } of details.filter(isRefused)) {
    blame(call, hint?.message ?? `${summary}: ${refusal?.message}`, path);
  }
  for (const slip of slips) blame(call, `${slip.text} ${slip.message}`, path);
  const notices = details.flatMap(({ roll, refused, hint }) => roll?.notices ?? (hint && !refused ? [hint] : []));
  for (const message of new Set(notices.map((notice) => notice.message))) warn(call, message, path);
}

/** Of the files that are read, only the save that is restored may be replaced. */
async function checkSavePath({ operands, options, words }: Call, save: string): Promise<void> {
  if (save === "-") throw new Stop(words.saveNeedsAFile);
  const sheets = options.character?.flatMap((character) => splitAtEquals(character)[1] ?? []) ?? [];
  for (const path of [...operands, ...sheets])
    if (await isSameFile(path, save)) throw new Stop(words.saveOverInput(path));
}

async function run(call: Call): Promise<ExitCode> {
  const { options, out } = call;
  const { save } = options;
  if (save !== undefined) await checkSavePath(call, save);
  const table = await tableOf(call);
  const replies: AppliedReply[] = [];
  for (const { path, text } of repliesIn(await replyFilesOf(call), options)) {
    const reply = text.trim().replace(/\r\n?/g, "\n");
    if (reply === "") continue;
    const applied = about(path, () => table.apply(reply));
    replies.push(applied);
    if (!options.json) printReply(call, path, applied);
  }
  if (options.json) out.json({ replies, state: table.state() });

  if (save !== undefined)
    await writeWhole(
      call,
      save,
      about(save, () => table.save()),
    );
  return replies.some(({ details, slips }) => details.some(isRefused) || slips.length > 0)
    ? exitCodes.invalid
    : exitCodes.fine;
}

export const runReplies: Command = {
  options: [...tableOptions, "seed", "reply", "lines", "save"],
  operands: { least: 1, most: Infinity },
  run,
};
