/** @import { Points } from "page/stage.js" */
import { emptied } from "page/dom.js";

const MOST_CLASSES = 24;
const RINGED = "M-12,0a12,12 0 1 0 24,0a12,12 0 1 0-24,0M-4,0a4,4 0 1 0 8,0a4,4 0 1 0-8,0";
export const DASH = "M-15,0H15";
const ARROW = "M-15,0H14M5,-6L14,0L5,6";

/**
 * Adds an entry to a legend, and returns its symbol.
 *
 * @template {HTMLElement} T
 * @param {d3.Selection<T, unknown, null, undefined>} legend
 * @param {string} outline about the origin
 * @param {string} kind the symbol's classes
 * @param {string} meaning
 */
export function entry(legend, outline, kind, meaning) {
  const item = legend.append("li");
  const svg = item.append("svg").attr("viewBox", "-16 -16 32 32").attr("aria-hidden", true);
  item.append("span").text(meaning);
  return svg.append("path").attr("d", outline).attr("class", kind);
}

/** @param {Points} points */
export function drawLegend({ plane, classes, frames }) {
  const legend = emptied("legend");
  if (classes.length) legend.append("li").text(`${plane.label}:`);
  for (const style of classes.slice(0, MOST_CLASSES)) {
    entry(legend, style.mark, "", style.label).attr("fill", style.colour);
  }
  if (classes.length > MOST_CLASSES) {
    legend.append("li").text(`and ${classes.length - MOST_CLASSES} more`);
  }
  if (plane.dots.some((dot) => dot.test)) legend.append("li").text("hollow: test row");
  if (frames.length === 1) return;
  entry(legend, RINGED, "wrong", "ringed: wrong");
  entry(legend, DASH, "boundary", "boundary");
  entry(legend, DASH, "boundary-before", "before the update");
  if (frames.some((frame) => frame.visit?.arrows)) {
    entry(legend, ARROW, "arrow step", "the step, added to w (scaled to fit)");
  }
}
