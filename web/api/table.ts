import { builderMethods } from "./builder.js";
import { catalogMethods } from "./catalogs.js";
import type { Core } from "./core.js";
import { Handle, jsonArgument, numberArgument, textArgument, unwrap, whoArgument } from "./handle.js";
import { promptArgument } from "./prompt.js";
import { withRulesetText } from "./ruleset.js";
import type { StoredSheet } from "./sheet.js";
import type { Table, TableOptions, Who } from "./table-types.js";

export type { Table, TableOptions } from "./table-types.js";

export type NativeTable = Parameters<Core["tableApply"]>[0];

const handles = new WeakMap<Table, Handle<NativeTable>>();

export function openTable(core: Core, text: string, options: TableOptions = {}): Table {
  const optionsJson = jsonArgument(options);
  return opened(
    core,
    withRulesetText(core, text, (address, size): unknown => core.openTable(address, size, optionsJson)),
  );
}

export function restoreTable(core: Core, saved: string): Table {
  if (typeof saved === "string" && saved.length > core.mostSaveBytes) unwrap(core.saveTooLarge());
  return opened(core, core.restoreTable(textArgument(saved, "The saved table")));
}

/** The bridge gives either a table or the text of a refusal. */
function opened(core: Core, result: unknown): Table {
  return typeof result === "string" ? unwrap<Table>(result) : tableFrom(core, result as NativeTable);
}

/** The C++ object behind a table, for another part of the bridge. */
export function handleOf(table: Table): NativeTable {
  const handle = handles.get(table);
  if (!handle) throw new TypeError("Expected a table from openTable or restoreTable.");
  return handle.native;
}

/** Of an oversize text, only enough crosses the bridge for C++ to refuse it. */
function boundedText(value: unknown, name: string, limit: number): string {
  return textArgument(typeof value === "string" ? value.slice(0, limit + 1) : value, name);
}

/** Takes ownership of the C++ object. */
export function tableFrom(core: Core, native: NativeTable): Table {
  const handle = new Handle(native, "table");
  const replyArgument = (reply: string): string => boundedText(reply, "The reply", core.longestReply);
  const messageArgument = (message = core.tableMessageCount(handle.native) - 1): number =>
    numberArgument(message, "message");
  const storedSheet = (who: Who): StoredSheet => unwrap(core.tableStoredSheet(handle.native, whoArgument(who)));

  const table: Table = {
    apply: (reply) => unwrap(core.tableApply(handle.native, replyArgument(reply))),
    read: (who, reference) =>
      Number(unwrap<string>(core.tableRead(handle.native, whoArgument(who), jsonArgument(reference)))),
    explain: (who, figure) => unwrap(core.sheetExplain(handle.native, whoArgument(who), jsonArgument(figure))),

    odds: (who, check) => unwrap(core.checkOdds(handle.native, whoArgument(who ?? ""), jsonArgument(check))),
    forecast: (who, check) => unwrap(core.checkForecast(handle.native, whoArgument(who ?? ""), jsonArgument(check))),
    checkMenu: (who) => unwrap(core.checkMenu(handle.native, whoArgument(who ?? ""))),
    prompt: (options) => unwrap(core.promptText(handle.native, promptArgument(options))),
    promptParts: (options) => unwrap(core.promptParts(handle.native, promptArgument(options))),

    characters: () => unwrap(core.tableNames(handle.native)),
    sheet: (who = 0) => unwrap(core.tableSheetView(handle.native, whoArgument(who))),
    party: () => unwrap(core.tableParty(handle.native)),
    clocks: () => unwrap(core.tableClocks(handle.native)),
    state: () => unwrap(core.tableState(handle.native)),

    addCharacter: (character) => unwrap(core.tableAddCharacter(handle.native, jsonArgument(character))),
    renameCharacter: (who, name) =>
      unwrap(core.tableRenameCharacter(handle.native, whoArgument(who), textArgument(name, "name"))),
    removeCharacter: (who) => unwrap(core.tableRemoveCharacter(handle.native, whoArgument(who))),
    build: (who) => storedSheet(who).build,
    setBuild: (who, build) => unwrap(core.tableSetBuild(handle.native, whoArgument(who), jsonArgument(build))),
    exportSheet: (who) => `${JSON.stringify(storedSheet(who), null, 2)}\n`,
    importSheet: (text) =>
      unwrap(core.tableImportSheet(handle.native, boundedText(text, "The sheet", core.mostSheetFileBytes))),
    misfits: (who = 0) => unwrap(core.tableMisfits(handle.native, whoArgument(who))),
    saveParty: (build, revision) =>
      unwrap(core.tableSaveParty(handle.native, jsonArgument(build), numberArgument(revision, "revision"))),

    ...catalogMethods(core, handle),
    ...builderMethods(core, handle),

    history: (from = 0) => unwrap(core.tableHistory(handle.native, numberArgument(from, "from"))),
    regenerate: (reply, message) =>
      unwrap(core.tableRegenerate(handle.native, messageArgument(message), replyArgument(reply))),
    continueReply: (reply, message) =>
      unwrap(core.tableContinue(handle.native, messageArgument(message), replyArgument(reply))),
    selectSwipe: (swipe, message) =>
      unwrap(core.tableSelectSwipe(handle.native, messageArgument(message), numberArgument(swipe, "swipe"))),
    deleteSwipe: (swipe, message) =>
      unwrap(core.tableDeleteSwipe(handle.native, messageArgument(message), numberArgument(swipe, "swipe"))),
    deleteMessage: (message) => unwrap(core.tableDeleteMessage(handle.native, messageArgument(message))),
    clearHistory: () => core.tableClearHistory(handle.native),

    ruleset: () => unwrap(core.tableRuleset(handle.native)),
    layers: () => unwrap(core.tableLayers(handle.native)),
    setRuleset(text, options = {}) {
      const optionsJson = jsonArgument(options);
      unwrap(
        withRulesetText(core, text, (address, size) => core.tableSetRuleset(handle.native, address, size, optionsJson)),
      );
    },
    save: () => unwrap(core.tableSave(handle.native)),

    holdsTag: (text) => core.tableHoldsTag(handle.native, replyArgument(text)),
    complete: (text, cursor = Infinity) =>
      unwrap(core.tableComplete(handle.native, replyArgument(text), numberArgument(cursor, "cursor"))),

    dispose: () => handle.dispose(),
  };
  handles.set(table, handle);
  return table;
}
