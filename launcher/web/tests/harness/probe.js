// bench/probe.rs in a page, beside the desktop's command line.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Desktop } from "./desktop.js";

/** @typedef {(name: string, ...parameters: unknown[]) => Promise<string>} Probe */

/**
 * Serves built modules, with a blank page to load them in.
 * @param {Map<string, Buffer>} modules
 */
export function withBlankPage(modules) {
  return (/** @type {string} */ name) =>
    name === "blank.html" ? Buffer.from("<!doctype html><title>Blank</title>") : modules.get(name);
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} site
 * @returns {Promise<Probe>} A failure comes back as its text, after "failed: ".
 */
export async function loadProbe(page, site) {
  await page.goto(`${site}blank.html`);
  const module = await page.evaluateHandle(async (url) => {
    const module = await import(url);
    await module.default({ module_or_path: url.replace(/\.js$/, "_bg.wasm") });
    return module;
  }, `${site}probe.js`);
  return (name, ...parameters) =>
    module.evaluate(
      (module, { name, parameters }) => {
        try {
          return module[name](...parameters);
        } catch (error) {
          if (typeof error === "string") return `failed: ${error}`;
          throw error;
        }
      },
      { name, parameters },
    );
}

/**
 * @param {Probe} probe
 * @param {bigint[]} numbers
 * @returns {Promise<number>} How many games were compared.
 */
export async function compareDeals(probe, numbers) {
  const desktop = new Desktop();
  const games = desktop.json("solitaire", "list").map(({ id }) => id);
  // Past 32 bits, which is the size of a browser's `usize`.
  const deals = [
    ["freecell", 2n ** 33n - 1n],
    ...games.flatMap((id) => numbers.map((n) => [id, n])),
  ];
  for (const [id, number] of deals) {
    const printed = desktop.run("solitaire", "deal", id, String(number));
    assert.equal((await probe("deal", id, number)).trim(), printed.trim(), `${id} ${number}`);
  }
  return games.length;
}

/**
 * Has the desktop fly each cave as a person might, and the browser replay it.
 * @param {Probe} probe
 * @param {bigint[]} seeds
 * @returns {Promise<number>} How many flights were compared.
 */
export async function compareFlights(probe, seeds) {
  const desktop = new Desktop();
  const file = desktop.path("flight.replay");
  const caves = [1, 2].flatMap((generator) => seeds.map((seed) => ({ generator, seed })));
  for (const { generator, seed } of caves) {
    const cave = [`--generator=${generator}`, `--seed=${seed}`];
    desktop.run("cave", "fly", ...cave, "--distance=3000", "--reaction=150", `--record=${file}`);
    const [expected] = desktop.json("cave", "replay", file);
    const flown = JSON.parse(await probe("replay", [...readFileSync(file)]));
    for (const figure of ["distance", "score", "coins", "ticks", "crashed"]) {
      assert.equal(flown[figure], expected[figure], `the ${figure} of ${cave}`);
    }
  }
  return caves.length;
}
