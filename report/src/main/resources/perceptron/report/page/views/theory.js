/** @import { Scene, Score, Standing, View } from "page/scene.js" */
import { chart, cursor, fromZero, pathThrough, short } from "page/chart.js";
import { emptied, select, table } from "page/dom.js";
import { DASH, entry } from "page/views/legend.js";

/**
 * Novikoff's squeeze or the witness, for the score that is being updated.
 *
 * @param {Scene} scene
 * @returns {View}
 */
export function theory(scene) {
  /** @type {Score | undefined} */
  let drawn;
  /** @type {(standing: Standing) => void} */
  let follow = () => {};
  return ({ standing, history }) => {
    const score = scene.scores[standing.score];
    if (score !== drawn) {
      drawn = score;
      describe(scene, score);
      follow = squeeze(
        score,
        history.filter((each) => each.score === standing.score),
      );
    }
    follow(standing);
  };
}

/**
 * @param {Scene} scene
 * @param {Score} score
 */
function describe(scene, { name, verdict, figures, chain, witness, witnessesLeftOut, note }) {
  const numbers = witness.map((each) => each.row).join(", ");
  const more = witnessesLeftOut ? ` and ${witnessesLeftOut} more` : "";
  const rows = witness.length ? [`witness rows ${numbers}${more}`] : [];
  const facts = figures.map((line) => `${line.formula} = ${line.numbers}`).concat(rows);
  select("verdict").text(
    `${name && `${name}: `}${verdict}${facts.length ? ": " : ""}${facts.join("; ")}.`,
  );
  const title = chain.length ? "Novikoff's squeeze" : verdict;
  select("theory-title").text(`${title}${name && `: ${name}`}`);
  select("theory-note").text(note);
  const host = emptied("witness");
  if (witness.length) {
    table(host, "", [
      ["witness row", scene.plane.label, "weight"],
      ...witness.map((each) => [
        String(each.row),
        scene.classes[each.classIndex].label,
        each.weight,
      ]),
    ]);
  }
}

/**
 * @param {Score} score
 * @param {Standing[]} history
 * @returns {(standing: Standing) => void}
 */
function squeeze({ chain }, history) {
  const host = emptied("squeeze");
  const terms = emptied("chain");
  if (!chain.length) return () => {};
  const on = chart(
    host,
    { title: "updates, k", range: fromZero(history.map((each) => each.k)), counts: true },
    { title: "length", range: fromZero(history.flatMap((each) => each.chain)) },
    1.7,
  );
  const legend = host.append("ul").attr("class", "legend");
  for (const term of [3, 2, 1, 0]) {
    const path = pathThrough(on, history, (each) => [each.k, each.chain[term]]);
    on.area.append("path").attr("class", `curve term-${term}`).attr("d", path);
  }
  chain.forEach((name, term) => entry(legend, DASH, `curve term-${term}`, name));
  const moveTo = cursor(on);
  return (standing) => {
    moveTo(standing.k);
    terms.text(
      chain.map((name, term) => `${name}\u00a0=\u00a0${short(standing.chain[term])}`).join(" ≤ "),
    );
  };
}
