/** @import { Dot, Frame, Witness } from "page/scene.js" */
/** @import { Points } from "page/stage.js" */
import { chart, short } from "page/chart.js";
import { emptied, list, rem } from "page/dom.js";
import { drawArrows } from "page/views/arrows.js";
import { drawLegend } from "page/views/legend.js";

/** Java gives outlines and places in a square of this side. */
const SIDE = 1000;

/**
 * Data space: the regions, the points, and the update.
 *
 * @param {Points} points
 */
export function drawPlane({ plane, classes, frames }) {
  const on = chart(
    emptied("plane"),
    { title: plane.xTitle, range: frames[0].x },
    { title: plane.yTitle, range: plane.y },
    4 / 3,
  );
  list("plane-notes", "p", plane.notes);
  drawLegend({ plane, classes, frames });
  const radius = (plane.radius * Math.min(rem(), on.width / 26)) / 15;
  on.area
    .append("clipPath")
    .attr("id", "square")
    .append("rect")
    .attr("width", SIDE)
    .attr("height", SIDE);
  const regions = on.area
    .append("g")
    .attr("transform", `matrix(${on.width / SIDE},0,0,${-on.height / SIDE},0,${on.height})`)
    .attr("clip-path", "url(#square)")
    .attr("fill-rule", "evenodd");
  const dots = on.area.append("g").selectAll("path").data(plane.dots).join("path").call(paint);
  dots
    .append("title")
    .text(
      (dot) =>
        `${dot.test ? "test row" : "row"} ${dot.row}: ${classes[dot.classIndex].label}${coordinates(dot)}`,
    );
  const rings = on.area.append("g");
  const overlay = on.area.append("g");

  /** @param {Dot} dot */
  function coordinates(dot) {
    return frames[0].places ? "" : ` (${short(dot.x)}, ${short(dot.y)})`;
  }

  /** @param {d3.Selection<d3.BaseType, Dot, SVGGElement, unknown>} marks */
  function paint(marks) {
    marks
      .attr("class", "dot")
      .attr("d", (dot) => classes[dot.classIndex].mark)
      .attr("fill", (dot) => (dot.test ? "white" : classes[dot.classIndex].colour))
      .attr("stroke", (dot) => (dot.test ? classes[dot.classIndex].colour : null))
      .attr("stroke-width", 3.5);
  }

  /** @type {(x: number, dot: Dot) => string} */
  const placing = (x, dot) => `translate(${x},${on.y(dot.y)}) scale(${radius / 10})`;

  /**
   * @param {Frame} frame
   * @param {Frame | undefined} previous
   */
  function showRegions(frame, previous) {
    const tint = (/** @type {number} */ c) => classes[c]?.tint ?? "#ededed";
    /** @type {(outline: string) => d3.Selection<SVGPathElement, unknown, null, undefined>} */
    const path = (outline) => regions.append("path").attr("d", outline);
    regions.text("");
    path(`M0,0H${SIDE}V${SIDE}H0Z`).attr("fill", frame.ground < 0 ? "#fcfcfc" : tint(frame.ground));
    frame.regions.forEach((each) => path(each.outline).attr("fill", tint(each.classIndex)));
    const before = frame.visit && !frame.places && (frame.visit.regionsBefore ?? previous?.regions);
    (before || []).forEach((each) => path(each.outline).attr("class", "boundary-before"));
    frame.regions.forEach((each) => path(each.outline).attr("class", "boundary"));
  }

  /**
   * Draws a square about a row, and names it.
   *
   * @param {string} kind
   * @param {number} x
   * @param {Dot} dot
   * @param {number} half of the square's side
   */
  function single(kind, x, dot, half) {
    const y = on.y(dot.y);
    overlay
      .append("path")
      .attr("class", kind)
      .attr("d", `M${x - half},${y - half}h${2 * half}v${2 * half}h${-2 * half}Z`);
    overlay
      .append("text")
      .attr("class", kind === "visited" ? "tag step" : "tag")
      .attr("x", x)
      .attr("y", kind === "visited" ? y - half - 0.3 * rem() : y + half + rem())
      .attr("text-anchor", "middle")
      .text(`row ${dot.row}`);
  }

  /**
   * @param {Frame} frame
   * @param {Frame | undefined} previous
   * @param {Witness[]} witness
   */
  function show(frame, previous, witness) {
    const { places, visit } = frame;
    if (places) on.setAcross(frame.x);
    showRegions(frame, previous);
    const xs = plane.dots.map((dot, i) => (places ? (places[i] * on.width) / SIDE : on.x(dot.x)));
    dots.attr("transform", (dot, i) => placing(xs[i], dot));
    const bits = atob(frame.wrong);
    rings
      .selectAll("circle")
      .data(d3.range(xs.length).filter((i) => (bits.charCodeAt(i >> 3) >> (i & 7)) & 1))
      .join("circle")
      .attr("class", "wrong")
      .attr("stroke-width", radius / 4 + 0.2)
      .attr("r", 1.5 * radius + 1.5)
      .attr("cx", (i) => xs[i])
      .attr("cy", (i) => on.y(plane.dots[i].y));

    overlay.text("");
    const witnesses = new Set(frame.standing ? [] : witness.map((each) => each.row));
    plane.dots.forEach((dot, i) => {
      if (!dot.test && witnesses.has(dot.row)) single("witness", xs[i], dot, 1.5 * radius + 5);
    });
    if (!visit) return;
    const x = on.x(visit.dot.x);
    const from = Math.max(0, Math.min(on.width, on.x(visit.xBefore)));
    overlay
      .append("path")
      .attr("class", "boundary-before")
      .attr("d", `M${from},${on.y(visit.dot.y)}H${x}`);
    overlay
      .append("g")
      .selectAll("path")
      .data([visit.dot])
      .join("path")
      .call(paint)
      .attr("transform", placing(x, visit.dot));
    if (visit.arrows) drawArrows(overlay, on, visit.arrows);
    single("visited", x, visit.dot, 1.5 * radius + 5);
  }

  return { chart: on, show };
}
