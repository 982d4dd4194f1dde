// The desktop's program, which is the measure of the browser's.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const targetFolder = fileURLToPath(new URL("../../tools/target-folder", import.meta.url));

/** Cargo's target folder. */
export const TARGET = execFileSync(targetFolder, { encoding: "utf8" }).trim();
export const PROGRAM = process.env.PARLOUR ?? join(TARGET, "debug/parlour");

/** A player's computer, with a data folder that lasts as long as this process. */
export class Desktop {
  #folder = mkdtempSync(join(tmpdir(), "parlour-"));

  constructor() {
    process.on("exit", () => rmSync(this.#folder, { recursive: true }));
  }

  /** @param {string} name */
  path(name) {
    return join(this.#folder, name);
  }

  /** @param {string[]} words */
  run(...words) {
    return execFileSync(PROGRAM, ["--data-dir", this.path("data"), ...words], {
      encoding: "utf8",
      maxBuffer: 1 << 28,
      stdio: ["ignore", "pipe", "pipe"],
    });
  }

  /** @param {string[]} words */
  json(...words) {
    const lines = this.run(...words, "--json").split("\n");
    return lines.filter(Boolean).map((line) => JSON.parse(line));
  }

  /**
   * @param {string} variant
   * @param {number} deal
   * @returns {string[]}
   */
  winningMoves(variant, deal) {
    const [solution] = this.json("solitaire", "solve", variant, `--deal=${deal}`, "--timeout=120");
    if (solution.verdict !== "winnable") throw new Error(`${variant} ${deal} was not won`);
    return solution.moves;
  }
}
