import adventureArena from "../../../ruleset/examples/adventure.arena.json?text";
import adventure from "../../../ruleset/examples/adventure.json?text";
import adventureTable from "../../../ruleset/examples/adventure.table.json?text";
import classicText from "../../../ruleset/examples/classic.json?text";
import classicTable from "../../../ruleset/examples/classic.table.json?text";
import heistArena from "../../../ruleset/examples/heist.arena.json?text";
import heist from "../../../ruleset/examples/heist.json?text";
import heistTable from "../../../ruleset/examples/heist.table.json?text";
import horrorArena from "../../../ruleset/examples/horror.arena.json?text";
import horror from "../../../ruleset/examples/horror.json?text";
import horrorTable from "../../../ruleset/examples/horror.table.json?text";
import oneNumberArena from "../../../ruleset/examples/one-number.arena.json?text";
import oneNumber from "../../../ruleset/examples/one-number.json?text";
import oneNumberTable from "../../../ruleset/examples/one-number.table.json?text";
import voyage from "../../../ruleset/examples/voyage.json?text";
import voyageTable from "../../../ruleset/examples/voyage.table.json?text";
import type { TableOptions } from "../../api/index.js";
import type { Content } from "../storage/work-file.js";
import { template, templateId } from "./template.js";
import { words } from "./wording.js";

export interface Example {
  id: string;
  readonly title: string;
  text: string;
  /** Its arena file, or nothing. */
  arena: string;
  characters: TableOptions["characters"];
  /** For the console to offer. */
  commands: string[];
}

function example(genre: keyof typeof words.genres, text: string, table: string, arena = ""): Example {
  const { id, name } = JSON.parse(text) as { id: string; name: string };
  return {
    id,
    get title() {
      return `${name} (${words.genres[genre]})`;
    },
    text,
    arena,
    ...(JSON.parse(table) as Pick<Example, "characters" | "commands">),
  };
}

export const classic = example("arcade", classicText, classicTable);

export const examples = [
  classic,
  example("heist", heist, heistTable, heistArena),
  example("horror", horror, horrorTable, horrorArena),
  example("adventure", adventure, adventureTable, adventureArena),
  example("onePage", oneNumber, oneNumberTable, oneNumberArena),
  example("voyage", voyage, voyageTable),
];

/** The texts of an example or of the template, by its id. */
export function stockContent(id: string): Content | undefined {
  if (id === templateId) return { ruleset: template() };
  const example = examples.find((each) => each.id === id);
  return example && { ruleset: example.text, arena: example.arena };
}
