// Whole games, by mouse, finger and key.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./harness/browser.js";
import { Desktop } from "./harness/desktop.js";
import { newcomer, prefer } from "./harness/suite.js";

/** So that every move of a solution is the player's to make, and no panel moves the cards aside. */
const UNAIDED =
  "collect: Off, finish: false, still_winnable: false, timer: false, speed: Instant, introductions: false";

test("a deal of FreeCell is won by dragging", async (t) => {
  const { player } = await newcomer(t);
  const moves = new Desktop().winningMoves("freecell", 617);
  await prefer(player, UNAIDED);
  await player.visit("solitaire/freecell/617");
  await player.hears(/^FreeCell, deal 617, 0 moves$/);
  await player.play(moves);
  await player.hears(new RegExp(`, ${moves.length} moves, won$`));
});

test("a deal of Golf is won by touch on a phone, which is turned halfway", async (t) => {
  const { player } = await newcomer(t, { device: PHONE });
  const desktop = new Desktop();
  const deals = desktop.json("solitaire", "solve", "golf", "--deal=1..20", "--timeout=120");
  const deal = deals.findIndex(({ verdict }) => verdict === "winnable") + 1;
  const { moves } = deals[deal - 1];
  await prefer(player, UNAIDED);
  await player.visit(`solitaire/golf/${deal}`);
  await player.hears(/0 moves$/);
  const canvas = player.page.locator("canvas");
  assert.equal(await canvas.getAttribute("width"), String(390 * 3));
  await player.play(moves.slice(0, 20));

  await player.page.setViewportSize({ width: 844, height: 390 });
  await player.page.locator(`canvas[width="${844 * 3}"]`).waitFor();
  await player.rests();
  await player.play(moves.slice(20));
  await player.hears(/, won$/);
  const view = await player.page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]);
  assert.deepEqual(view, [0, 0, 1], "no drag scrolled or zoomed the page");
});

test("the cave is flown with one thumb, upright, and a friend races the run", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const device = { ...PHONE, deviceScaleFactor: 1, permissions };
  const { player } = await newcomer(t, { device });
  await player.visit("cave/2/617");
  await player.hears(/^Cave, .*617.*, ready$/);
  await player.down([195, 600]);
  // Held all the way, it climbs into the roof.
  const [, metres] = await player.hears(/crashed at ([\d,]+) m/);
  assert.ok(Number(metres) > 0);
  assert.match(player.page.url(), /#cave\/2\/617$/);
  await player.up();
  await player.press("Challenge");
  await player.sees(/The link is copied/);
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  await player.visit(new URL(link).hash.slice(1));
  await player.hears(/^Cave, Ghost race, .*617.*, ready$/);
  await player.page.close();

  const { player: friend } = await newcomer(t, { device });
  await friend.visit(new URL(link).hash.slice(1));
  await friend.hears(/^Cave, Ghost race, .*617.*, ready$/);
  await friend.down([195, 600]);
  await friend.hears(new RegExp(`crashed at ${metres} m`));
});

test("a worker finds a winnable deal, and solves it", async (t) => {
  const { player } = await newcomer(t);
  await prefer(player, "speed: Instant, confirm: false");
  await player.visit("solitaire/golf");
  const [, deal = ""] = await player.hears(/^Golf, deal (\d+), 0 moves$/);
  assert.ok(new Desktop().winningMoves("golf", Number(deal)).length >= 35);
  await player.page.keyboard.press("Shift+S");
  await player.hears(/, won$/);
});

test("a worker finds a day's deal, gives a hint and reviews the game", async (t) => {
  const { player } = await newcomer(t);
  const [{ deal }] = new Desktop().json("solitaire", "daily", "golf", "--date=2024-03-09");
  await prefer(player, UNAIDED);
  await player.visit("solitaire/golf/2024-03-09");
  await player.hears(new RegExp(`^Golf, deal ${deal}, 0 moves$`));
  await player.page.keyboard.press("h");
  await player.hears(/0 moves\. Hint: \S/);
  await player.play(["s1"]);
  await player.hears(/1 move$/);
  await player.page.keyboard.press("e");
  await player.hears(/1 move\. Review: \S/);
});

test("a script that is dropped is played and kept, and one that runs away is stopped", async (t) => {
  const { player } = await newcomer(t);
  await player.visit();
  await player.drop("endless.lua", "\nwhile true do end");
  await player.sees(/endless\.lua.*\b2\b/);
  await player.drop("mine.lua", 'return { extends = "freecell", name = "My Own" }');
  await player.hears(/^My Own, deal/);
  await player.play(["t1-c1"]);
  await player.reload();
  await player.hears(/^My Own, deal \d+, 1 move/);
});
