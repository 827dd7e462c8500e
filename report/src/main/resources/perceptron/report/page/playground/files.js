/** @import { Upload } from "page/playground/server.js" */
import { byId } from "page/dom.js";

/**
 * Tells the taker of each file that is chosen or dropped, and again when its options change.
 *
 * @param {(file: File) => void} taker
 */
export function onFile(taker) {
  const chooser = byId("file", HTMLInputElement);
  const options = byId("file-options", HTMLElement);
  /** @type {File | undefined} */
  let held;
  const take = (/** @type {File | undefined} */ file) => {
    if (!file) return;
    held = file;
    options.hidden = false;
    options
      .querySelectorAll("input")
      .forEach((field) => Object.assign(field, { value: "", disabled: false }));
    taker(file);
  };
  byId("open", HTMLButtonElement).addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    take(chooser.files?.[0]);
    chooser.value = ""; // Or the same file could not be chosen again.
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  });
  options.addEventListener("change", () => held && taker(held));
}

/**
 * The file's bytes as they are, with the options that are filled in. Java does the reading.
 *
 * @param {File} file
 * @returns {Promise<Upload>}
 */
export function upload(file) {
  const fields = [...byId("file-options", HTMLElement).querySelectorAll("input")];
  const given = fields
    .map((field) => [field.name, field.value.trim()])
    .filter(([, value]) => value);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = () =>
      reject(new Error(`The browser cannot read ${file.name}. Open it again.`));
    reader.onload = () => {
      const content = String(reader.result).split(";base64,")[1] ?? "";
      resolve({ name: file.name, content, options: Object.fromEntries(given) });
    };
    reader.readAsDataURL(file);
  });
}
