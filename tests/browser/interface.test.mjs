import assert from "node:assert/strict";
import { pageTest } from "./harness.mjs";
import { classic } from "./workshop.mjs";

pageTest("window.bombowa is the public interface, apart from the page's own game", async (page) => {
  const results = await page.evaluate((text) => {
    const api = window.bombowa;
    const table = api.openTable(text, { characters: [{ name: "Ada" }] });
    table.apply('[sheet: op="spend" pool="lives" amount="1"]');

    const board = api.openScoreboard({ players: ["Ada"] });
    board.run("scoreboard objectives add jumps stat.jump");
    board.record("Ada", "stat.jump", 4);

    const arena = api.openArena({ seed: 1 });
    arena.step({}, 3600);
    return {
      lives: api.restoreTable(table.save()).read("Ada", { livePool: "lives" }),
      jumps: board.score("Ada", "jumps"),
      over: arena.state().over,
    };
  }, classic);

  assert.deepEqual(results, { lives: 2, jumps: 4, over: true });
  assert.equal(await page.getByText("GAME OVER").count(), 0);
});
