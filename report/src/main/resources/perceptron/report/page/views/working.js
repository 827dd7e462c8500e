/** @import { Line, Scene, View } from "page/scene.js" */
import { emptied, select } from "page/dom.js";

/**
 * The update's arithmetic, in both forms.
 *
 * @param {Scene} scene
 * @returns {View}
 */
export function working(scene) {
  return ({ frame, standing }) => {
    const { name } = scene.scores[standing.score];
    const update = `${frame.standing ? "This" : "The last"} update${name && `, for ${name}`}`;
    select("working-title").text(standing.k ? update : "Before any update");
    write("primal", standing.primal);
    write("dual", standing.dual);
  };
}

/**
 * @param {string} id
 * @param {Line[]} lines
 */
function write(id, lines) {
  const host = emptied(id);
  for (const line of lines) {
    host.append("dt").text(line.formula);
    host.append("dd").text(line.numbers);
  }
}
