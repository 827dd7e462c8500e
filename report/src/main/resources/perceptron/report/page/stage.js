/** @import { Moment, Scene, View } from "page/scene.js" */
import { byId, remeasure, select } from "page/dom.js";
import { Player } from "page/player.js";
import { alphas } from "page/views/alphas.js";
import { epochs } from "page/views/epochs.js";
import { gram } from "page/views/gram.js";
import { drawPlane } from "page/views/plane.js";
import { summary } from "page/views/summary.js";
import { theory } from "page/views/theory.js";
import { weights } from "page/views/weights.js";
import { working } from "page/views/working.js";

/** @typedef {Pick<Scene, "classes" | "plane" | "frames">} Points */

/** Links the views: each is drawn for a scene, and then told every moment of the player. */
export class Stage {
  #player = new Player((index) => this.#tell(index));
  /** @type {(index: number) => void} */
  #tell = () => {};
  #redraw = () => {};
  /** @type {import("page/chart.js").Chart | undefined} */
  plane;

  constructor() {
    // The plane's width follows the window's height too, and the cards' does not.
    const hosts = [byId("plane", HTMLElement), document.body];
    const widths = () => String(hosts.map((host) => host.clientWidth));
    let drawnFor = widths();
    const observer = new ResizeObserver(() => {
      if (widths() === drawnFor) return;
      drawnFor = widths();
      remeasure();
      requestAnimationFrame(() => this.#redraw());
    });
    hosts.forEach((host) => observer.observe(host));
  }

  /**
   * @param {Scene} scene
   * @param {boolean} [same] whether it is the run on show, in more detail
   */
  show(scene, same = false) {
    this.#redraw = () => this.show(scene, true);
    document.body.classList.remove("no-run");
    summary(scene);
    const plane = drawPlane(scene);
    const views = [working, theory, weights, alphas, gram, epochs].map((draw) => draw(scene));
    this.plane = plane.chart;
    const standings = scene.frames.flatMap((frame) => frame.standing ?? []);
    this.#tell = (index) => {
      const frame = scene.frames[index];
      const standing = standings[Math.min(index, standings.length - 1)];
      const history = standings.filter((each) => each.score === standing.score || !each.k);
      /** @type {Moment} */
      const moment = { frame, previous: scene.frames[index - 1], standing, history };
      select("caption").text(frame.caption);
      select("slider").attr("aria-valuetext", frame.caption);
      plane.show(frame, moment.previous, scene.scores[standing.score].witness);
      views.forEach((/** @type {View} */ view) => view(moment));
    };
    this.#player.load(scene.frames.length, same);
  }

  /**
   * Shows points on which there is no run, and why.
   *
   * @param {Points} points
   * @param {string} why
   */
  showOnly(points, why) {
    this.#redraw = () => this.showOnly(points, why);
    document.body.classList.add("no-run");
    select("outcome").text(why);
    select("notes").text("");
    select("caption").text("");
    const plane = drawPlane(points);
    this.plane = plane.chart;
    this.#tell = () => plane.show(points.frames[0], undefined, []);
    this.#player.load(1, false);
  }
}
