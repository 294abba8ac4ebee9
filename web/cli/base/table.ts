// The table that `run`, `odds` and `prompt` work on.
import type { Diagnostic, Table } from "bombowa";
import { numberIn, type OptionName, splitAtEquals } from "./arguments.js";
import { about, type Call, exitCodes, Stop, warn } from "./call.js";
import { readStart, readWhole } from "./files.js";
import { printMistakes } from "./report.js";

export const tableOptions: OptionName[] = ["character", "layer", "restore", "json"];

async function emptyOrRestored(call: Call, ruleset: string): Promise<Table> {
  const { api, options, words } = call;
  if (options.restore === undefined)
    return api.openTable(ruleset, { seed: numberIn(options.seed), layers: options.layer });
  if (options.seed !== undefined) throw new Stop(words.seedOfASave);
  const saved = await readWhole(call, options.restore);
  // An invalid ruleset is refused below, unless it is the save's own.
  const table = about(saved.path, () =>
    api.restoreTable(saved.text, api.validate(ruleset).valid ? ruleset : undefined),
  );
  table.setRuleset(ruleset, { layers: options.layer });
  for (const { pointer, message } of table.switchedOff())
    warn(call, `${words.switchedOff(pointer)} ${message}`, saved.path);
  const dropped = options.layer?.find((layer) => !table.layers().includes(layer));
  if (dropped !== undefined) throw new Stop(words.layerLeftOut(dropped), exitCodes.invalid);
  return table;
}

/** Opens the table, with the ruleset that the first operand names. */
export async function tableOf(call: Call): Promise<Table> {
  const { operands, options, words, err } = call;
  const ruleset = await readStart(call, operands[0] ?? "-");
  const table = await emptyOrRestored(call, ruleset.text).catch((error: { diagnostics?: Diagnostic[] } & Error) => {
    if (!error.diagnostics) throw error;
    printMistakes(err, words, ruleset, error.diagnostics);
    throw new Stop("", exitCodes.invalid);
  });

  for (const character of options.character ?? (table.characters().length > 0 ? [] : ["Player"])) {
    const [name, path] = splitAtEquals(character);
    if (path === undefined && /\.json$/i.test(name)) warn(call, words.fileAsName(name), "--character");
    const sheet = path === undefined ? undefined : await readWhole(call, path);
    about(path ?? "--character", () => {
      if (!sheet) return table.addCharacter({ name });
      table.importCharacter(sheet.text);
      table.renameCharacter(table.characters().length - 1, name);
    });
    for (const { pointer, message } of sheet ? table.misfits(table.characters().length - 1) : []) {
      warn(call, `/build${pointer}: ${message}`, sheet?.path);
    }
  }
  return table;
}
