// Looks into the browser's storage, and sets it up.
import assert from "node:assert/strict";
import { blankAddress } from "./tabs.mjs";
import { pageAddress, ready } from "./visit.mjs";

/** In the page: each store of the database, as [key, value] pairs. */
export async function dumpDatabase() {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open("bombowa"));
  const transaction = database.transaction(database.objectStoreNames);
  const dump = {};
  for (const name of database.objectStoreNames) {
    const store = transaction.objectStore(name);
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    dump[name] = keys.map((key, at) => [key, values[at].length > 1e6 ? "(long)" : values[at]]);
  }
  database.close();
  return dump;
}

/** The ruleset of each work in the database, sorted. */
export async function storedRulesets(page) {
  const { works, texts } = await page.evaluate(dumpDatabase);
  const textOf = ({ id, parts }) => texts.find(([[work, hash]]) => work === id && hash === parts.ruleset)[1];
  return works.map(([, record]) => textOf(record)).sort();
}

export async function waitForStored(page, ruleset) {
  for (let looks = 0; !(await storedRulesets(page)).includes(ruleset); looks++) {
    assert.ok(looks < 100, "The ruleset was never stored.");
    await page.waitForTimeout(150);
  }
}

/** In the page: writes a dump of version 1 of the database, and of the two web storages. */
async function plant({ database, ...storages }) {
  for (const [name, entries] of Object.entries(storages)) Object.assign(window[name], entries);
  if (!database) return;
  await new Promise((resolve) => (indexedDB.deleteDatabase("bombowa").onsuccess = resolve));
  const request = indexedDB.open("bombowa", 1);
  request.onupgradeneeded = () => {
    const works = request.result.createObjectStore("works", { keyPath: "id" });
    const versions = request.result.createObjectStore("versions", { keyPath: "id" });
    const texts = request.result.createObjectStore("texts");
    versions.createIndex("work", "work");
    for (const [, record] of database.works) works.put(record);
    for (const [, record] of database.versions) versions.put(record);
    for (const [key, text] of database.texts) texts.put(text, key);
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}

/** Opens the page again, as if an earlier visit had left that in the browser. */
export async function comeBackTo(page, dump) {
  await page.goto(blankAddress);
  await page.evaluate(plant, dump);
  await page.goto(pageAddress);
  await ready(page);
}

/** Makes the database refuse every write as a full one does, also after a reload. Returns the way to make room. */
export async function fillStorage(page) {
  function refuseWrites() {
    const { put } = IDBObjectStore.prototype;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (...given) {
      if (window.isFull) throw new DOMException("The quota is used up.", "QuotaExceededError");
      return put.apply(this, given);
    };
  }
  const script = await page.addInitScript(refuseWrites);
  await page.evaluate(refuseWrites);
  return () => Promise.all([script.dispose(), page.evaluate(() => (window.isFull = false))]);
}
