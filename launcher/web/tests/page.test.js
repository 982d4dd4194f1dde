// The page around the app: its address, its keys, and what it says when it cannot go on.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, until } from "./harness/browser.js";
import { newcomer, SITE } from "./harness/suite.js";

/** @typedef {import("./harness/player.js").Player} Player */

/**
 * @param {Player} player
 * @param {string} link
 */
function hasAddress({ page, site }, link) {
  return until(
    () => page.url() === site + link,
    () => `the address "${link}" in place of ${page.url()}`,
  );
}

/**
 * @param {Player} player
 * @param {RegExp} text
 */
function alerts({ page }, text) {
  return page.getByRole("alert").filter({ hasText: text }).waitFor();
}

test("the address follows the game, is shared, and has the launcher behind it", async (t) => {
  const device = { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] };
  const { player } = await newcomer(t, { device });
  const { page } = player;
  await player.visit("solitaire/freecell/617");
  await player.hears(/deal 617/);
  await page.keyboard.press("n");
  const [, deal] = await player.hears(/deal (?!617,)(\d+)/);
  await hasAddress(player, `#solitaire/freecell/${deal}`);
  await page.keyboard.press("l");
  await player.sees(/The link is copied/);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());

  await page.goBack();
  await player.sees("Settings");
  await hasAddress(player, "");
  assert.equal((await player.targets()).Quit, undefined);
  await page.goForward();
  await player.hears(new RegExp(`deal ${deal},`));

  await player.visit("chess/1");
  await player.sees(/cannot be opened: there is no game "chess"/);
  await hasAddress(player, "");
});

test("the browser keeps its keys, and the game takes the rest", async (t) => {
  const { player } = await newcomer(t);
  await player.visit("solitaire/freecell/617");
  await player.hears(/deal 617/);
  const taken = await player.page.locator("canvas").evaluate((canvas) => {
    const keys = "Ctrl+r Ctrl+t Ctrl+n Ctrl+l Ctrl+= Ctrl+0 F5 F11 F12 Ctrl+v Ctrl+z Tab F1".split(
      " ",
    );
    const isTaken = (/** @type {string} */ name) => {
      const [key, ctrlKey] = [name.replace("Ctrl+", ""), name.startsWith("Ctrl+")];
      const init = { key, ctrlKey, bubbles: true, cancelable: true };
      return !canvas.dispatchEvent(new KeyboardEvent("keydown", init));
    };
    const menu = canvas.dispatchEvent(new MouseEvent("contextmenu", { cancelable: true }));
    return { keys: keys.filter(isTaken), menu };
  });
  assert.deepEqual(taken, { keys: ["Ctrl+z", "Tab", "F1"], menu: false });
});

test("a hidden tab pauses at once, and then draws nothing and is silent", async (t) => {
  const { player } = await newcomer(t);
  const { page } = player;
  await page.addInitScript(() => {
    const { createBufferSource } = BaseAudioContext.prototype;
    BaseAudioContext.prototype.createBufferSource = function () {
      Reflect.set(globalThis, "speaker", this);
      return createBufferSource.call(this);
    };
  });
  const soundIs = (/** @type {string} */ state) =>
    until(
      async () => (await page.evaluate(() => Reflect.get(globalThis, "speaker")?.state)) === state,
      () => `sound that is ${state}`,
    );
  await player.visit("cave/2/617");
  await player.hears(/ready$/);
  await page.keyboard.down("Space");
  await soundIs("running");

  // Playwright's tabs are never hidden, so this one is told that it is.
  const title = await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    return document.title;
  });
  assert.match(title, /paused/);
  await soundIs("suspended");
  await player.rests();
});

test("a text field on a phone takes what the on-screen keyboard types", async (t) => {
  const { player } = await newcomer(t, { device: { ...PHONE, deviceScaleFactor: 1 } });
  const { page } = player;
  await player.visit("solitaire/freecell/617");
  await player.press("FreeCell");
  await player.press("Text field");
  await page.locator("#typing:focus").waitFor();
  // As a keyboard that corrects a word does it.
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.imeSetComposition", {
    text: "yik",
    selectionStart: 3,
    selectionEnd: 3,
  });
  await keyboard.send("Input.insertText", { text: "yukon" });
  await player.rests();
  await page.keyboard.press("Enter");
  await player.hears(/^Yukon/);
  await page.locator("canvas:focus").waitFor();
});

test("when the graphics are lost it offers a reload, and the game is there", async (t) => {
  const { player } = await newcomer(t);
  await player.visit("solitaire/freecell/617");
  await player.hears(/0 moves/);
  await player.play(["t1-c1"]);
  await player.page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
    canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await alerts(player, /graphics/);
  const reloaded = player.page.waitForEvent("load");
  await player.page.getByRole("button", { name: "Reload" }).click();
  await reloaded;
  player.errors = [];
  await player.loaded();
  await player.hears(/deal 617, 1 move$/);
});

test("a panic offers a reload, and says what it was", async (t) => {
  const { player } = await newcomer(t);
  await player.visit();
  // A browser that refuses a texture makes the renderer panic.
  await player.page.evaluate(() => {
    WebGL2RenderingContext.prototype.createTexture = () => /** @type {never} */ (null);
    location.hash = "solitaire/freecell/617";
  });
  await alerts(player, /Something went wrong/);
  assert.match((await player.page.locator("#detail").textContent()) ?? "", /panicked at/);
  assert.ok(await player.page.getByRole("button", { name: "Reload" }).isVisible());
});

test("without WebGL2, or without the module, it says so", async (t) => {
  const files = (/** @type {string} */ name) =>
    name.endsWith(".wasm") ? undefined : SITE.get(name);
  const { player } = await newcomer(t, { files });
  await player.page.goto(player.site);
  await alerts(player, /could not be loaded/);
  await player.page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await player.page.reload();
  await alerts(player, /needs WebGL2/);
});
