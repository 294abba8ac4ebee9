import type { Prompt } from "bombowa";
import { numberIn } from "../base/arguments.js";
import { about, type Call, type Command, type ExitCode, exitCodes } from "../base/call.js";
import { tableOf, tableOptions } from "../base/table.js";
import { styled } from "../base/terminal.js";

async function run(call: Call): Promise<ExitCode> {
  const { options, words, out } = call;
  const table = await tableOf(call);
  const whole = about("--budget", () => table.prompt({ budget: numberIn(options.budget), split: options.split }));
  const part = options.part as keyof Prompt | undefined;
  if (options.json) {
    out.json(part ? whole[part] : whole);
  } else if (part) {
    out.text(whole[part]);
  } else {
    for (const name of (["system", "turn", "world"] as const).filter((each) => whole[each] !== "")) {
      out.line(styled("strong", `== ${name} (${words.characterCount(whole[name].length)})`));
      out.text(`${whole[name]}\n`);
    }
  }
  return exitCodes.fine;
}

export const prompt: Command = {
  options: [...tableOptions, "budget", "split", "part"],
  operands: { least: 1, most: 1 },
  run,
};
