// Runs in the browser. Plays a random session against real workspaces and the real database, beside a model of what
// must stay reachable. Each tab is a frame, so closing one cuts off its timers and transactions as a reload does.

/** `tabScript` defines `tab`, the page's own modules. Returns how often each kind of action was played. */
export async function playSession({ seed, steps, tabScript, classic, mostTabs }) {
  let random = seed;
  const below = (count) => (random = (random * 48271) % 2147483647) % count;
  const oneOf = (items) => items[below(items.length)];
  const [played, trace] = [{}, []];
  const expect = (holds, what) => {
    if (!holds) throw new Error(`${what}\nSeed ${seed}: ${trace.join(", ")}`);
  };

  const room = { database: true, journals: true };
  const tabs = [];
  /** States that nobody has edited since, and states that an action replaced. Both must be found at the end. */
  const [latest, replaced] = [new Set(), new Set()];
  let marks = 0;

  async function openTab(latestId) {
    const frame = document.body.appendChild(document.createElement("iframe"));
    const { contentWindow: inner } = frame;
    const refuse = (prototype, method, isRefused) => {
      const original = prototype[method];
      prototype[method] = function (...given) {
        if (isRefused(...given)) throw new DOMException("The quota is used up.", "QuotaExceededError");
        return original.apply(this, given);
      };
    };
    refuse(inner.IDBObjectStore.prototype, "put", () => !room.database);
    refuse(inner.Storage.prototype, "setItem", (_, text) => !room.journals && text.length > 3000);
    inner.addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
    // Frames share sessionStorage, which real tabs do not.
    if (latestId) sessionStorage["bombowa.latest"] = latestId;
    const page = inner.eval(`${tabScript}; tab`);
    return { frame, page, workspace: await page.Workspace.resume(window.core, await page.Library.open()) };
  }

  const stateIn = ({ content: { ruleset = "", arena = "" }, characters }) =>
    JSON.stringify([ruleset, arena, characters]);
  const stateOf = ({ workspace }) => stateIn(workspace.work.file());
  const rulesetOf = (id) => classic.replace('"classic"', `"${id}"`).replace('"Classic"', `"Mark ${++marks}"`);

  /** Changes the open work. The change can be undone and redone, and never makes it another work. */
  function edit(tab, change, { replaces = false, isUndo = false } = {}) {
    const { work } = tab.workspace;
    const before = stateOf(tab);
    change(work);
    const after = stateOf(tab);
    expect(tab.workspace.work === work, "An edit changed which work is open.");
    if (after === before) return;
    latest.delete(before);
    (tab.editedFrom ??= new Set()).add(before);
    // An undo may return to a state that the other tab has gone on from. That tab's version then rightly replaces it.
    if (!tabs.some((other) => other !== tab && other.editedFrom?.has(after))) latest.add(after);
    if (replaces) replaced.add(before);
    if (isUndo || below(3) > 0) return;
    work.move("undo", work.history.next("undo"));
    expect(stateOf(tab) === before, "Undo did not bring back the state before the action.");
    work.move("redo", work.history.next("redo"));
    expect(stateOf(tab) === after, "Redo did not bring back the state after the action.");
  }

  function begin(tab, open) {
    const { work } = tab.workspace;
    open(tab.workspace);
    expect(tab.workspace.work !== work, "Another ruleset did not begin a new work.");
    latest.add(stateOf(tab));
  }

  const move = (direction) => (tab) => {
    const step = tab.workspace.work.history.next(direction, [oneOf(["ruleset", "arena", "table"])]);
    if (step) edit(tab, (work) => work.move(direction, step), { isUndo: true });
  };
  const type = (part, change) => (tab) =>
    edit(tab, (work) => work.act("typing", { texts: { [part]: change(work.text(part).value) } }));
  const anotherWork = async ({ workspace }) =>
    oneOf((await workspace.library.list()).filter(({ id }) => id !== workspace.work.autosave.slot.id));

  const actions = {
    typeName: type("ruleset", (text) => text.replace(/"name": "[^"]*"/, `"name": "Mark ${++marks}"`)),
    typeId: type("ruleset", (text) => text.replace(/"id": "[^"]*"/, `"id": "id-${++marks}"`)),
    typeError: type("ruleset", (text) => `${text} ${++marks}`),
    typeArena: type("arena", (text) => `${text}${++marks}\r\n`),
    addCharacter: (tab) =>
      edit(tab, (work) => work.act("addCharacter", { table: (table) => table.addCharacter({ name: `C${++marks}` }) })),
    reset: (tab) => edit(tab, tab.page.resetTable, { replaces: true }),
    pasteNonsense: (tab) =>
      edit(tab, () => tab.page.pasteOver(tab.workspace, "ruleset", `{ ${++marks}`), { replaces: true }),
    pasteSame(tab) {
      const { id } = tab.workspace.work.report.value;
      if (!id || id === "my-ruleset") return;
      edit(tab, () => tab.page.pasteOver(tab.workspace, "ruleset", rulesetOf(id)), { replaces: true });
    },
    pasteOther: (tab) =>
      begin(tab, (into) => tab.page.pasteOver(into, "ruleset", rulesetOf(`p${marks}`) + oneOf(["", ","]))),
    openFile: (tab) => begin(tab, (into) => tab.page.openFile(into, { path: "a.json", text: rulesetOf(`f${marks}`) })),
    new: ({ page, workspace }) => page.openStock(workspace, "my-ruleset"),
    undo: move("undo"),
    redo: move("redo"),
    async restoreVersion(tab) {
      const { library, work } = tab.workspace;
      const file = await oneOf(await library.versionsOf(work.autosave.slot))?.read();
      if (!file) return;
      edit(tab, () => tab.page.restoreVersion(work, file), { replaces: true });
      expect(work.text("ruleset").value === file.content.ruleset, "A version was not restored.");
    },
    async switch(tab) {
      const other = await anotherWork(tab);
      if (other) await tab.workspace.open(other.id);
    },
    async delete(tab) {
      const other = await anotherWork(tab);
      if (other) tab.workspace.library.setBinned(await tab.workspace.library.load(other.id), !other.deletedAt);
    },
    async answerOtherTab({ workspace }) {
      workspace.work.autosave.flush();
      await workspace.library.lookForChanges();
      const { slot } = workspace.work.autosave;
      if (slot.otherTab.value?.did !== "change") return;
      await (below(2) ? workspace.takeOtherTabs(slot.otherTab.value.id) : workspace.library.keepAsCopy(slot));
    },
    async pause({ workspace }) {
      workspace.work.autosave.flush();
      await workspace.library.flush();
    },
    async reload(tab) {
      const { workspace } = tab;
      if (below(2)) workspace.work.autosave.flush();
      // A write may be at any stage when the page goes.
      for (let turns = below(4); turns > 0; turns--) await new Promise((resolve) => setTimeout(resolve));
      const [before, { slot }] = [stateOf(tab), workspace.work.autosave];
      // The browser would ask whether to leave, and the user would stay.
      if (!workspace.prepareToLeave()) return;
      const id = workspace.library.holds(slot) ? slot.id : null;
      tab.frame.remove();
      Object.assign(tab, await openTab(id));
      expect(!id || tabs.length > 1 || stateOf(tab) === before, "A reload changed the open work.");
    },
    /** Opens a second tab, or takes that tab to the work that this one has open. */
    async secondTab(tab) {
      await actions.pause(tab);
      const [{ id }, other] = [tab.workspace.work.autosave.slot, tabs.find((each) => each !== tab)];
      if (tabs.length < mostTabs) tabs.push(await openTab(id));
      else if ((await other?.workspace.library.list())?.some((work) => work.id === id)) await other.workspace.open(id);
    },
    fillDatabase: () => (room.database = below(2) === 0),
    fillJournals: () => (room.journals = below(2) === 0),
  };

  tabs.push(await openTab());
  const names = [
    ...Object.keys(actions),
    "typeName",
    "typeName",
    "pause",
    "reload",
    "switch",
    "undo",
    "secondTab",
    "secondTab",
  ];
  for (let step = 0; step < steps; step++) {
    const [name, at] = [oneOf(names), below(tabs.length)];
    trace.push(`${name} in ${at}`);
    played[name] = (played[name] ?? 0) + 1;
    await actions[name](tabs[at]);
  }

  Object.assign(room, { database: true, journals: true });
  for (const { workspace, frame } of tabs) {
    expect(workspace.prepareToLeave(), "A tab could not be left, though there was room.");
    frame.remove();
  }
  const { workspace, frame } = await openTab();
  const { library } = workspace;
  const [works, versions] = [new Set(), new Set()];
  for (const { id } of await library.list()) {
    const slot = await library.load(id);
    works.add(stateIn(slot.work));
    for (const version of await library.versionsOf(slot)) versions.add(stateIn(await version.read()));
  }
  for (const state of latest) expect(works.has(state), `No work holds this: ${state}`);
  for (const state of replaced) expect(works.has(state) || versions.has(state), `No version holds this: ${state}`);
  expect(library.unsaved().length + library.damaged.value.length === 0, "Something was left outside the database.");
  frame.remove();
  return played;
}
