/** @import { Moment, Range, Scene, Standing, View } from "page/scene.js" */
import { chart, fromZero, pathThrough } from "page/chart.js";
import { byId, emptied, select } from "page/dom.js";

/**
 * Weight space, on two axes of the reader's choice.
 *
 * @param {Scene} scene
 * @returns {View}
 */
export function weights(scene) {
  const { titles } = scene.weightAxes;
  const all = scene.frames.flatMap((frame) => (frame.standing ? [frame.standing.weights] : []));
  // Two weights that are always equal would show only a diagonal.
  const differing = titles.findIndex((_, axis) => all.some((w) => w[axis] !== w[0]));
  const [across, up] = [
    menu("weights-across", titles, 0),
    menu("weights-up", titles, Math.max(1, differing)),
  ];
  const draw = () => path(scene, all, across.selectedIndex, up.selectedIndex);
  let show = draw();
  return (moment) => {
    across.onchange = up.onchange = () => (show = draw())(moment);
    show(moment);
  };
}

/**
 * A choice that the reader has made is kept while the titles are the same.
 *
 * @param {string} id
 * @param {string[]} titles
 * @param {number} usual
 */
function menu(id, titles, usual) {
  const field = byId(id, HTMLSelectElement);
  if (String([...field.options].map((option) => option.value)) !== String(titles)) {
    field.replaceChildren(
      ...titles.map((title, k) => new Option(title, title, k === usual, k === usual)),
    );
  }
  return field;
}

/**
 * The path so far, drawn over the whole of it.
 *
 * @param {Scene} scene
 * @param {number[][]} all
 * @param {number} across
 * @param {number} up
 * @returns {(moment: Moment) => void}
 */
function path({ weightAxes, scores }, all, across, up) {
  /** @type {(axis: number) => { title: string, range: Range }} */
  const axis = (k) => {
    const { from, to } = fromZero(all.map((w) => w[k]));
    const margin = (to - from) / 20;
    return { title: weightAxes.titles[k], range: { from: from - margin, to: to + margin } };
  };
  /** @type {(standing: Standing) => [number, number]} */
  const place = ({ weights: w }) => [w[across], w[up]];
  const on = chart(emptied("weights"), axis(across), axis(up), 1.45);
  const whole = on.area.append("path").attr("class", "curve ahead");
  const soFar = on.area.append("path").attr("class", "curve");
  const now = on.area.append("circle").attr("class", "now").attr("r", 6);
  return ({ standing, history }) => {
    const past = history.filter((each) => each.k <= standing.k);
    whole.attr("d", pathThrough(on, history, place));
    soFar.attr("d", pathThrough(on, past, place));
    now.attr("cx", on.x(standing.weights[across])).attr("cy", on.y(standing.weights[up]));
    const { name } = scores[standing.score];
    select("weights-note").text(`${name && `For ${name}. `}${weightAxes.note}`);
  };
}
