// A player's games and records last, and can be moved.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Desktop } from "./harness/desktop.js";
import { newcomer } from "./harness/suite.js";

/** @typedef {import("./harness/player.js").Player} Player */

/** @param {Player} player */
async function makeFirstMove(player) {
  await player.hears(/deal \d+, 0 moves/);
  await player.play(["t1-c1"]);
}

/**
 * Gives up a game for a new deal. It counts once that has begun, and undo cannot bring it back.
 * @param {Player} player
 */
async function playRound(player) {
  await player.page.keyboard.press("n");
  await makeFirstMove(player);
}

/**
 * @param {Player} player
 * @param {string} file
 */
async function exportTo(player, file) {
  await player.page.goBack();
  await player.press("Settings");
  await player.press("Your data");
  const download = player.page.waitForEvent("download");
  await player.press("Export");
  await (await download).saveAs(file);
}

/**
 * The rounds of each variant of solitaire.
 * @param {Desktop} desktop
 */
function rounds(desktop) {
  const rows = desktop.json("stats").filter(({ game, variant }) => game === "solitaire" && variant);
  return Object.fromEntries(rows.map(({ variant, played }) => [variant, played]));
}

test("a reload in the middle of a game loses nothing, its undo included", async (t) => {
  const { player } = await newcomer(t);
  await player.visit("solitaire/freecell/617");
  await player.hears(/0 moves/);
  await player.play(["t1-c1", "t2-c2", "t3-c3"]);
  await player.reload();
  await player.hears(/^FreeCell, deal 617, 3 moves$/);
  await player.page.keyboard.press("Control+z");
  await player.hears(/^FreeCell, deal 617, 2 moves$/);
});

test("the rounds of two tabs move to the desktop and back, and none is doubled", async (t) => {
  const { player: first, newTab } = await newcomer(t);
  const second = await newTab();
  await first.visit("solitaire/freecell/617");
  await second.visit("solitaire/bakers-game/1");
  await makeFirstMove(first);
  await makeFirstMove(second);
  await playRound(first);
  await playRound(second);
  await playRound(first);
  await second.page.close();

  const desktop = new Desktop();
  await exportTo(first, desktop.path("browser.zip"));
  desktop.run("import", desktop.path("browser.zip"));
  assert.deepEqual(rounds(desktop), { freecell: 2, "bakers-game": 1 });
  desktop.run("export", desktop.path("desktop.zip"));

  await first.drop("desktop.zip", readFileSync(desktop.path("desktop.zip")));
  await first.press("Import");
  await first.sees(/is here already|Added 0 rounds/);
  await first.page.close();

  const { player: elsewhere } = await newcomer(t);
  await elsewhere.visit();
  await elsewhere.press("Settings");
  await elsewhere.press("Your data");
  const chooser = elsewhere.page.waitForEvent("filechooser");
  await elsewhere.press("Import…");
  await (await chooser).setFiles(desktop.path("desktop.zip"));
  await elsewhere.sees(/Added 3 rounds/);
});

test("where nothing may be stored, it says so and plays on", async (t) => {
  const { player } = await newcomer(t);
  await player.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
  });
  await player.visit("solitaire/freecell/617");
  await player.sees(/Nothing is being saved: the browser does not let/);
  await player.play(["t1-c1"]);
  await player.hears(/1 move$/);
});
