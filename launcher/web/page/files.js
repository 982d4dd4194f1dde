// Files that the player chooses, drops or takes away.

/** @typedef {(file: File) => void} OpenFile */

/** @param {OpenFile} open */
export function acceptDrops(open) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    for (const file of event.dataTransfer?.files ?? []) open(file);
  });
}

/**
 * @param {string[]} extensions
 * @param {OpenFile} open
 */
export function chooseFile(extensions, open) {
  const input = document.createElement("input");
  input.type = "file";
  // A phone greys out files whose type it does not know, such as scripts.
  if (matchMedia("(pointer: fine)").matches) {
    input.accept = extensions.map((extension) => `.${extension}`).join();
  }
  input.addEventListener("change", () => {
    for (const file of input.files ?? []) open(file);
  });
  input.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function offerFile(name, bytes) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.click();
  // No event says when the browser has read it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
