// What stands in front of the canvas while Parlour loads, and when it cannot go on.

import { canvas, find } from "./elements.js";

const cover = find("#cover", HTMLElement);
const progress = find("progress", HTMLProgressElement);
const message = find("[role=alert]", HTMLElement);
const detail = find("#detail", HTMLElement);
const reload = find("button", HTMLButtonElement);

reload.addEventListener("click", () => location.reload());

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  progress.value = share;
}

export function uncover() {
  if (message.textContent) return;
  cover.hidden = true;
  canvas.focus();
}

/**
 * Says why Parlour has stopped. The first reason stands, since it causes those that follow.
 * @param {string} text
 * @param {{ cause?: string, offerReload?: boolean }} options
 */
export function showFailure(text, { cause = "", offerReload = true } = {}) {
  if (message.textContent) return;
  message.textContent = text;
  detail.textContent = cause;
  detail.hidden = !cause;
  reload.hidden = !offerReload;
  progress.hidden = true;
  cover.hidden = false;
  canvas.inert = true;
  reload.focus();
}
