/** @import { Scene, View } from "page/scene.js" */
import { short, spacedAxis } from "page/chart.js";
import { emptied, rem, select, widthOf } from "page/dom.js";

/**
 * The Gram matrix of the rows whose α is shown. The dual form reads the visited row's column.
 *
 * @param {Scene} scene
 * @returns {View}
 */
export function gram({ dual: { rows, gram: values, gramNote } }) {
  const em = rem();
  const names = rows.map((dot) => String(dot.row));
  const margin = (0.5 * Math.max(1, ...names.map((name) => name.length)) + 0.9) * em;
  const room = Math.min(widthOf(select("gram").node()) - margin, 21 * em);
  const cell = Math.min(4.5 * em, room / rows.length);
  const side = cell * rows.length;
  const root = emptied("gram")
    .append("svg")
    .attr("width", margin + side)
    .attr("height", side + 1.6 * em)
    .attr("role", "img")
    .attr("aria-label", "The Gram matrix")
    .append("g")
    .attr("transform", `translate(${margin},${1.5 * em})`);

  const [least = 0, most = 0] = d3.extent(values.flat());
  const shade = d3.scaleQuantize([least, most], d3.quantize(d3.interpolateBlues, 32).slice(0, 28));
  const cells = d3.cross(d3.range(rows.length), d3.range(rows.length));
  // One path for each shade draws far faster than an element for each cell.
  root
    .selectAll("path")
    .data(d3.group(cells, ([i, j]) => shade(values[i][j])))
    .join("path")
    .attr("fill", ([colour]) => colour)
    .attr("shape-rendering", "crispEdges")
    .attr("d", ([, group]) =>
      group.map(([i, j]) => `M${j * cell},${i * cell}h${cell}v${cell}h${-cell}Z`).join(""),
    );
  const fitsNumbers = cell >= 2.6 * em;
  root
    .selectAll("text")
    .data(fitsNumbers ? cells : [])
    .join("text")
    .attr("x", ([, j]) => (j + 0.5) * cell)
    .attr("y", ([i]) => (i + 0.5) * cell + 0.3 * em)
    .attr("text-anchor", "middle")
    .style("fill", ([i, j]) => (d3.lab(shade(values[i][j])).l < 58 ? "white" : null))
    .text(([i, j]) => d3.format(cell > 4 * em ? ".4~g" : ".2~g")(values[i][j]));

  const band = d3.scaleBand(names, [0, side]);
  for (const axis of [d3.axisLeft, d3.axisTop]) {
    root.append("g").attr("class", "axis").call(spacedAxis(axis, band));
  }
  const scale = fitsNumbers ? "" : `, from ${short(least)} (pale) to ${short(most)} (dark)`;
  select("gram-note").text(`${gramNote}${scale}. A row's dual score weighs its column by αy.`);

  const column = root.append("rect").attr("class", "now").attr("width", cell).attr("height", side);
  return ({ frame }) => {
    const x = band(String(frame.visit?.dot.row));
    column.attr("x", x ?? 0).attr("visibility", x === undefined ? "hidden" : null);
  };
}
