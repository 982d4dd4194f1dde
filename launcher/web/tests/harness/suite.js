// One browser for a file of tests, and for each test a site and a profile of its own.

import { join } from "node:path";
import { after } from "node:test";
import { readFolder } from "../../tools/assemble.js";
import { serve } from "../../tools/serve.js";
import { DESKTOP, launch } from "./browser.js";
import { TARGET } from "./desktop.js";
import { Player } from "./player.js";

/** @typedef {import("node:test").TestContext} TestContext */

export const SITE = readFolder(process.env.SITE ?? join(TARGET, "site-quick"));

const browser = await launch();
after(() => browser.close());

/**
 * A new player, who has not opened the site yet. It is served under a sub-path.
 * @param {TestContext} test
 * @param {object} [options]
 * @param {import("playwright-core").BrowserContextOptions} [options.device]
 * @param {(name: string) => Buffer | undefined} [options.files]
 */
export async function newcomer(test, { device = DESKTOP, files = (name) => SITE.get(name) } = {}) {
  const server = await serve(files, { path: "/games/parlour/" });
  const context = await browser.newContext(device);
  test.after(async () => {
    await context.close();
    server.close();
  });
  const newTab = () => Player.at(context, server.url);
  return { player: await newTab(), newTab, context, server };
}

/**
 * Gives a player who has not opened the site yet these settings for solitaire.
 * @param {Player} player
 * @param {string} settings In RON.
 */
export async function prefer({ page, site }, settings) {
  const module = [...SITE.keys()].find((name) => name.endsWith("/database.js"));
  await page.goto(`${site}manifest.json`);
  await page.evaluate(
    async ({ url, text }) => {
      const { Database } = /** @type {typeof import("../../page/database.js")} */ (
        await import(url)
      );
      const database = new Database({ found() {}, health() {} });
      await database.load();
      const written = new BroadcastChannel("parlour");
      const bytes = new TextEncoder().encode(text);
      database.keep({ path: "solitaire/settings.ron", bytes, append: false });
      await new Promise((resolve) => written.addEventListener("message", resolve));
    },
    { url: site + module, text: `(version: 1, ${settings})` },
  );
}
