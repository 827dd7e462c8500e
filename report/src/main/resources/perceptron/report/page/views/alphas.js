/** @import { Scene, View } from "page/scene.js" */
import { chart, fromZero, short, spacedAxis } from "page/chart.js";
import { emptied, list, rem, select } from "page/dom.js";

/** A longer run's scale grows with it, or its early bars would not show. */
const SHORT_RUN = 40;

/**
 * A bar for each row's α, topped by its class's mark.
 *
 * @param {Scene} scene
 * @returns {View}
 */
export function alphas({ dual, frames, classes, scores }) {
  list("suspects", "li", dual.suspects);
  const fixed =
    frames.length <= SHORT_RUN && frames.flatMap((frame) => frame.standing?.alphas ?? []);
  const names = dual.rows.map((dot) => String(dot.row));
  return ({ frame, standing }) => {
    const range = fromZero((fixed || standing.alphas).map((alpha) => 1.1 * alpha));
    const on = chart(emptied("alphas"), { title: "row", range }, { title: "α", range }, 2.3);
    const band = d3.scaleBand(names, [0, on.width]).padding(0.2);
    on.bottom.text("").call(spacedAxis(d3.axisBottom, band));
    const radius = Math.min(0.35 * rem(), band.bandwidth() / 2.4);
    dual.rows.forEach((dot, i) => {
      const alpha = standing.alphas[i];
      const { colour, mark } = classes[dot.classIndex];
      const top = on.y(Math.max(0, alpha));
      const column = on.area
        .append("g")
        .attr("transform", `translate(${band(names[i])},${top})`)
        .attr("fill", colour)
        .attr("opacity", !frame.visit || dot.row === frame.visit.dot.row ? 1 : 0.55);
      column.append("title").text(`α of row ${dot.row} = ${short(alpha)}`);
      column
        .append("rect")
        .attr("width", band.bandwidth())
        .attr("height", Math.abs(on.y(alpha) - on.y(0)));
      column
        .append("path")
        .attr("d", mark)
        .attr(
          "transform",
          `translate(${band.bandwidth() / 2},${-2 * radius}) scale(${radius / 10})`,
        );
    });
    const { name } = scores[standing.score];
    select("alphas-note").text(`${name && `For ${name}. `}${dual.alphaNote}`);
  };
}
