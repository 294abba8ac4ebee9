// Says which tests a change can affect.

const rooms = ["ruleset", "engine", "game"];
const nodeFolders = ["tests/api", "tests/docs", "tests/tools", "tests/browser"];

/** @type {[RegExp, string[]][]} A changed file, and the folders of tests that it calls for. */
const reach = [
  [/^(tools\/|\.ci\/|package|tsconfig)|CMakeLists|^tests\/(support|fixtures)\//, [...rooms, ...nodeFolders]],
  [/^ruleset\//, [...rooms, "tests/api", "tests/docs"]],
  [/^engine\//, ["engine", "game", "tests/api", "tests/docs"]],
  [/^game\//, ["game", "tests/api", "tests/docs"]],
  [/^web\/(bridge|api|cli)\//, ["tests/api", "tests/docs"]],
  [/^(web\/(bridge|api|page)|game\/(art|controls|front)|\w+\/views)\/|^shell\.html/, ["tests/browser"]],
  [/\.md$/, ["tests/docs"]],
];

/**
 * @param {string[]} changed Relative to the checkout.
 * @returns {{ programs: string[], scripts: string[] }} The C++ test programs, and Node's test folders and files.
 */
export function affectedBy(changed) {
  const wanted = new Set(
    changed.flatMap((file) => {
      const [, folder = ""] = /^tests\/(\w+)\//.exec(file) ?? [];
      const own = file.endsWith(".test.mjs") ? [file] : [folder, `tests/${folder}`];
      return [...own, ...reach.flatMap(([pattern, tests]) => (pattern.test(file) ? tests : []))];
    }),
  );
  const folders = nodeFolders.filter((folder) => wanted.has(folder));
  const files = [...wanted].filter(
    (test) => test.endsWith(".mjs") && !folders.some((folder) => test.startsWith(folder)),
  );
  return { programs: rooms.filter((room) => wanted.has(room)), scripts: [...folders, ...files] };
}
