// Loads Parlour, and says so plainly when it cannot run or has stopped.

import init, * as app from "./app.js";
import { showFailure, showProgress } from "./cover.js";
import { canvas } from "./elements.js";
import { pauseWhenHidden, stopFrames } from "./frames.js";
import { takeWaitingRelease } from "./offline.js";
import { Page } from "./page.js";
import { hideFalsePixelSizes } from "./pixels.js";
import { manageSound } from "./sound.js";

/** The rest of the progress bar stands for starting up. */
const SHARE_FOR_FETCHING = 0.9;

/** A module with one vector instruction, which is the newest thing that Parlour's modules use. */
const VECTOR_MODULE = Uint8Array.of(
  ...[0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0],
  ...[10, 8, 1, 6, 0, 65, 0, 253, 15, 11],
);

/** @returns {string | undefined} */
function whatIsMissing() {
  if (!globalThis.WebAssembly?.validate(VECTOR_MODULE)) {
    return "Parlour needs WebAssembly with SIMD. Update this browser, or try another.";
  }
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  if (context) return undefined;
  return "Parlour needs WebGL2, which this browser lacks or has turned off. Turn on graphics acceleration in its settings, or try another browser.";
}

/**
 * @param {string} text
 * @param {string} [cause]
 */
function stop(text, cause) {
  stopFrames();
  showFailure(`${text} Your game is saved up to the last move.`, { cause });
}

/** The browser compiles the response as it arrives, while a copy of it is counted. */
async function fetchApp() {
  const response = await fetch(new URL("app_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Content-Length would be the compressed size.
  const total = Number(document.body.dataset.appBytes);
  let bytes = 0;
  const counter = new WritableStream({
    write(part) {
      bytes += part.length;
      showProgress((SHARE_FOR_FETCHING * bytes) / total);
    },
  });
  await Promise.all([response.clone().body?.pipeTo(counter), init({ module_or_path: response })]);
}

async function load() {
  const missing = whatIsMissing();
  if (missing) return showFailure(missing, { offerReload: false });
  if (await takeWaitingRelease()) return;
  try {
    await Promise.all([fetchApp(), hideFalsePixelSizes()]);
  } catch (error) {
    return showFailure("Parlour could not be loaded. Check the connection, and try again.", {
      cause: String(error),
    });
  }

  addEventListener("error", ({ error, message }) => {
    // A panic, a trap or a full stack. Other errors, such as an extension's, do the module no harm.
    if (
      /panicked at|call stack|recursion/.test(message) ||
      error instanceof WebAssembly.RuntimeError
    ) {
      stop("Something went wrong, and Parlour has stopped.", message);
    }
  });
  canvas.addEventListener("webglcontextlost", () => {
    stop("The browser has taken away Parlour's graphics.");
  });
  pauseWhenHidden();
  manageSound();
  await new Page(app, () => stop("Parlour could not draw, and has stopped.")).start();
}

load().catch((error) => stop("Parlour could not start.", String(error)));
