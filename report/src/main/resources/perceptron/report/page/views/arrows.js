/** @import { Chart } from "page/chart.js" */
/** @import { Arrows, Pair } from "page/scene.js" */
import { rem } from "page/dom.js";

/** The longest arrow's share of the plane's height. */
const LONGEST = 0.34;

/**
 * The update as vector addition: the old w, the step from its tip, and the new w.
 *
 * @param {Chart["area"]} layer
 * @param {Chart} on
 * @param {Arrows} arrows
 */
export function drawArrows(layer, on, { foot, before, after }) {
  /** @type {Pair} */
  const start = [foot[0] * on.width, (1 - foot[1]) * on.height];
  // They shrink together until both tips are in the picture.
  const length = Math.min(
    LONGEST * on.height,
    ...[before, after].flatMap(([right, up]) => [
      (right > 0 ? on.width - start[0] : start[0]) / Math.abs(right),
      (up > 0 ? start[1] : on.height - start[1]) / Math.abs(up),
    ]),
  );
  /** @type {(vector: Pair) => Pair} */
  const tip = ([right, up]) => [start[0] + length * right, start[1] - length * up];
  // Arrows along one line would hide each other, so they are set side by side.
  const inLine = length * Math.abs(before[0] * after[1] - before[1] * after[0]) < 0.5;
  const [right, up] = Math.hypot(...after) > Math.hypot(...before) ? after : before;
  const gap = inLine ? (0.5 * rem()) / Math.hypot(right, up) : 0;
  /** @type {(place: Pair, gaps: number) => Pair} */
  const aside = ([x, y], gaps) => [x + gaps * gap * up, y + gaps * gap * right];
  arrow(layer, "before", aside(start, 1), aside(tip(before), 1));
  arrow(layer, "after", start, tip(after));
  arrow(layer, "step", aside(tip(before), 2), aside(tip(after), 2));
}

/**
 * @param {Chart["area"]} layer
 * @param {string} kind
 * @param {Pair} from
 * @param {Pair} to
 */
function arrow(layer, kind, [x, y], [toX, toY]) {
  const length = Math.hypot(toX - x, toY - y);
  if (length < 0.5) return;
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const head = Math.min(0.6 * rem(), length / 2);
  const turned = layer.append("g").attr("transform", `translate(${x},${y}) rotate(${degrees})`);
  turned.append("path").attr("class", `arrow ${kind}`).attr("d", `M0,0H${length}`);
  turned
    .append("path")
    .attr("class", `arrow ${kind}`)
    .style("stroke-dasharray", "none")
    .attr("d", `M${length - head},${-head / 2}L${length},0L${length - head},${head / 2}`);
  if (kind !== "after") return;
  const past = (length + 0.7 * rem()) / length;
  layer
    .append("text")
    .attr("class", "tag")
    .attr("x", x + past * (toX - x))
    .attr("y", y + past * (toY - y))
    .attr("dy", "0.3em")
    .attr("text-anchor", "middle")
    .text("w");
}
