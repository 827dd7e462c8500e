/** @import { Scene, View } from "page/scene.js" */
import { chart, cursor, fromZero, pathThrough } from "page/chart.js";
import { emptied, select } from "page/dom.js";

/** With no more epochs than this, each gets a dot. */
const FEW = 40;

/**
 * Errors, loss and updates, for each epoch.
 *
 * @param {Scene} scene
 * @returns {View}
 */
export function epochs({ epochs: ends, epochsNote }) {
  const host = emptied("epochs");
  const last = ends.at(-1)?.epoch ?? 0;
  select("epochs-note").text(
    `Errors and loss are those of the model at each epoch's end. ${epochsNote}`,
  );
  const cursors = /** @type {const} */ (["errors", "loss", "updates"]).map((figure) => {
    const on = chart(
      host,
      { title: figure === "updates" ? "epoch" : "", range: fromZero([last]), counts: true },
      { title: figure, range: fromZero(ends.map((end) => end[figure])), counts: figure !== "loss" },
      4.6,
    );
    const path = pathThrough(on, ends, (end) => [end.epoch, end[figure]]);
    on.area.append("path").attr("class", "curve").style("stroke-width", 1.4).attr("d", path);
    on.area
      .selectAll("circle")
      .data(ends.length <= FEW ? ends : [])
      .join("circle")
      .attr("cx", (end) => on.x(end.epoch))
      .attr("cy", (end) => on.y(end[figure]))
      .attr("r", 2.8)
      .style("fill", "var(--accent)");
    return cursor(on);
  });
  return ({ frame }) => cursors.forEach((moveTo) => moveTo(frame.standing?.epoch ?? last));
}
