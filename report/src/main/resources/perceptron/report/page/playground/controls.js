/** @import { Style } from "page/scene.js" */
/** @import { Table } from "page/playground/server.js" */
import { byId } from "page/dom.js";

/**
 * @typedef {object} Choices
 * @property {Record<string, Table>} presets
 * @property {string[]} learners
 * @property {string[]} forms
 * @property {string[]} kernels
 * @property {string[]} orders
 * @property {Style[]} styles
 * @property {number} mostFileBytes
 * @property {string} tooLarge
 */

/**
 * Fills in the menus of settings, and returns a way to read them all.
 *
 * @param {Choices} choices
 * @param {() => void} changed
 */
export function settingsFrom(choices, changed) {
  const menus = {
    learner: choices.learners,
    form: choices.forms,
    kernel: choices.kernels,
    order: ["", ...choices.orders],
  };
  const fields = Object.entries(menus).map(([id, values]) => {
    const menu = byId(id, HTMLSelectElement);
    menu.replaceChildren(...values.map((value) => new Option(value || "usual", value)));
    return menu;
  });
  const rate = byId("rate", HTMLInputElement);
  const standardize = byId("standardize", HTMLInputElement);
  [...fields, standardize].forEach((field) => field.addEventListener("change", changed));
  rate.addEventListener("input", changed);
  return () => ({
    ...Object.fromEntries(fields.map((menu) => [menu.id, menu.value])),
    rate: Number(rate.value),
    standardize: standardize.checked,
  });
}
