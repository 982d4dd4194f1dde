// page/database.js by itself, on the browser's real IndexedDB.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { readFolder } from "../tools/assemble.js";
import { until } from "./harness/browser.js";
import { withBlankPage } from "./harness/probe.js";
import { newcomer } from "./harness/suite.js";

const files = withBlankPage(readFolder(fileURLToPath(new URL("../page", import.meta.url))));

/** @typedef {[path: string, text: string | undefined, append?: boolean]} Change */

/**
 * A tab that keeps its files as the app does: in memory first.
 * @param {import("./harness/player.js").Player} player
 */
async function open({ page, site }) {
  await page.goto(`${site}blank.html`);
  const tab = await page.evaluateHandle(async (url) => {
    const { Database } = /** @type {typeof import("../page/database.js")} */ (await import(url));
    /** @type {Record<string, string | undefined>} */
    const memory = {};
    /** @type {(string | undefined)[]} */
    const health = [];
    const database = new Database({
      found: (path, bytes) => {
        memory[path] = bytes && new TextDecoder().decode(bytes);
      },
      health: (problem) => health.push(problem),
    });
    await database.load();
    return { database, memory, health };
  }, `${site}database.js`);
  return {
    memory: async () => JSON.parse(await tab.evaluate(({ memory }) => JSON.stringify(memory))),
    health: () => tab.evaluate(({ health }) => health),
    /** @param {Change[]} changes */
    change: (changes) =>
      tab.evaluate(async ({ database, memory }, changes) => {
        for (const [path, text, append = false] of changes) {
          memory[path] = append ? `${memory[path] ?? ""}${text}` : text;
          const bytes = text === undefined ? text : new TextEncoder().encode(text);
          database.keep({ path, bytes, append });
          await new Promise((resolve) => setTimeout(resolve));
        }
      }, changes),
  };
}

/**
 * @param {{ memory: () => Promise<Record<string, string>> }} tab
 * @param {(memory: Record<string, string>) => boolean} isDone
 */
function comesTo(tab, isDone) {
  const look = async () => [await tab.memory()].find(isDone);
  return until(look, async () => JSON.stringify(await tab.memory()));
}

test("changes are kept in order, and reach another tab and the next visit", async (t) => {
  const { player, newTab } = await newcomer(t, { files });
  const [writer, reader] = [await open(player), await open(await newTab())];
  await writer.change([
    ["log", "gone\n", true],
    ["log", "cut o"],
    ["log", "one\n", true],
    ["log", "two\n", true],
    ["log.old", "its own"],
    ["removed", "soon"],
    ["removed", undefined],
    ["empty", ""],
  ]);
  const expected = { log: "cut o\none\ntwo\n", "log.old": "its own", empty: "" };
  assert.deepEqual(await comesTo(reader, (memory) => "empty" in memory), expected);
  assert.deepEqual(await (await open(player)).memory(), expected);
});

test("two tabs that append at once lose no line and double none", async (t) => {
  const { player, newTab } = await newcomer(t, { files });
  const tabs = [await open(player), await open(await newTab())];
  const lines = tabs.map((_, tab) => Array.from({ length: 40 }, (_, line) => `${tab}.${line}`));
  await Promise.all(
    tabs.map((tab, index) => tab.change((lines[index] ?? []).map((l) => ["log", `${l}\n`, true]))),
  );
  for (const tab of tabs) {
    const { log = "" } = await comesTo(tab, ({ log = "" }) => log.split("\n").length > 80);
    assert.deepEqual(log.trim().split("\n").sort(), lines.flat().sort());
  }
});

test("what a full store refuses is written once there is room", async (t) => {
  const { player, context, server } = await newcomer(t, { files });
  const devtools = await context.newCDPSession(player.page);
  const origin = new URL(server.url).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 50_000 });
  const tab = await open(player);
  const large = Array.from({ length: 20_000 }, Math.random).join();
  await tab.change([["large", large]]);
  const reports = (/** @type {number} */ count) =>
    until(
      async () => (await tab.health()).length === count,
      () => `report ${count}`,
    );
  await reports(1);

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.change([["small", "later"]]);
  await reports(2);
  assert.deepEqual(await tab.health(), ["the browser's storage is full", undefined]);
  assert.deepEqual(await (await open(player)).memory(), { large, small: "later" });
});
