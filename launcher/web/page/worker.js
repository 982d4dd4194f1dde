// A worker: does one job at a time for workers.js.

import { initSync, serve } from "./jobs.js";

/** @param {MessageEvent<{ module: WebAssembly.Module, name: string, request: string }>} event */
self.onmessage = ({ data: { module, name, request } }) => {
  const { memory } = initSync({ module });
  try {
    postMessage({ reply: serve(name, request), bytes: memory.buffer.byteLength });
  } catch (error) {
    // A job's own error is text. Anything else has broken the module.
    if (typeof error !== "string") throw error;
    postMessage({ error, bytes: memory.buffer.byteLength });
  }
};
