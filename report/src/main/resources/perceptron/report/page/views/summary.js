/** @import { Scene } from "page/scene.js" */
import { emptied, list, select, table } from "page/dom.js";

/**
 * What does not change as the run is replayed.
 *
 * @param {Scene} scene
 */
export function summary(scene) {
  document.title = scene.title;
  select("title").text(scene.title);
  select("outcome").text(scene.outcome);
  list("equations", "p", scene.equations);
  list("notes", "p", scene.notes);
  select("command").text(scene.command);

  const host = emptied("confusion");
  const labels = scene.classes.map((style) => style.label);
  for (const { title, counts } of scene.confusions) {
    const lines = counts.map((line, c) => [labels[c], ...line.map(d3.format(","))]);
    table(host, title, [["actual ↓  predicted →", ...labels], ...lines])
      .selectAll("td")
      .classed("right", (_, cell) => cell % (labels.length + 1) === 0);
  }
  if (!scene.confusions.length) host.text("There are too many classes for a table.");
}
