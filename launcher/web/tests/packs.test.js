// Games in Lua, from the desktop's packs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { PHONE } from "./harness/browser.js";
import { Desktop } from "./harness/desktop.js";
import { newcomer } from "./harness/suite.js";

const MOONGUARD = fileURLToPath(new URL("../../scripted/examples/moonguard", import.meta.url));

test("a pack that is dropped is played, and its run comes to the same on the desktop", async (t) => {
  const desktop = new Desktop();
  const pack = desktop.path("moonguard.parlour");
  desktop.run("game", "pack", MOONGUARD, "--output", pack);

  const { player } = await newcomer(t);
  await player.visit();
  await player.drop("moonguard.parlour", readFileSync(pack));
  await player.sees("Moonguard");
  await player.page.evaluate(() => location.assign("#moonguard/340628"));
  await player.hears(/^Moonguard, seed 340628, score 0, stars 0, ready$/);
  await player.page.keyboard.down("ArrowRight");
  await player.hears(/score [1-9]/);
  await player.page.keyboard.up("ArrowRight");
  const [, score, stars] = await player.hears(/score (\d+), stars (\d+), over$/);

  await player.press(/Back to the launcher$/);
  await player.press(/Settings$/);
  await player.press(/Your data$/);
  const download = player.page.waitForEvent("download");
  await player.press(/Export$/);
  await (await download).saveAs(desktop.path("browser.zip"));
  desktop.run("import", desktop.path("browser.zip"));
  const replay = desktop.path("data/moonguard/replays/last.ron");
  const [{ rounds, figures }] = desktop.json("game", "run", "moonguard", "--replay", replay);
  assert.deepEqual([rounds, figures], [1, { score: Number(score), stars: Number(stars) }]);
});

test("an example is installed and played by touch, and a reload resumes it", async (t) => {
  const { player } = await newcomer(t, { device: { ...PHONE, deviceScaleFactor: 1 } });
  await player.visit();
  await player.press("Packs");
  await player.press("Install Baubles");
  await player.sees("Remove Baubles");
  await player.page.evaluate(() => location.assign("#baubles/617"));
  await player.hears(/^Baubles, seed 617, score 0/);
  await player.rests();
  const [[left, top], [right, bottom]] = [
    await player.sees("canvas-start"),
    await player.sees("canvas-end"),
  ];
  for (let column = 0; column < 8; column++) {
    const across = (48 + 64 * column) / 544;
    await player.tap([left + (right - left) * across, top + ((bottom - top) * 632) / 728]);
    await player.rests();
  }
  const played = await player.status();
  assert.doesNotMatch(played, /score 0/);
  await player.reload();
  await player.hears(new RegExp(`^${played}$`));
});
