import { byId } from "page/dom.js";

/** The usual speed is the slowest that plays a run in this many seconds. */
const PATIENCE = 40;

/** Play, pause, step and scrub, by mouse and keyboard. */
export class Player {
  #slider = byId("slider", HTMLInputElement);
  #play = byId("play", HTMLButtonElement);
  #speed = byId("speed", HTMLSelectElement);
  #speedIsChosen = false;
  #timer = 0;
  #show;

  /** @param {(index: number) => void} show */
  constructor(show) {
    this.#show = show;
    /** @type {[string, string, () => void][]} */
    const actions = [
      ["first", "Home", () => this.#stopAt(0)],
      ["back", "ArrowLeft", () => this.#stopAt(this.index - 1)],
      ["play", " ", () => this.#toggle()],
      ["next", "ArrowRight", () => this.#stopAt(this.index + 1)],
      ["last", "End", () => this.#stopAt(this.#last)],
    ];
    for (const [id, key, act] of actions) {
      byId(id, HTMLButtonElement).addEventListener("click", act);
      addEventListener("keydown", (event) => {
        if (event.key === key && isForPlayer(event)) {
          event.preventDefault();
          act();
        }
      });
    }
    // A button that was clicked would keep the focus, and with it the space bar.
    addEventListener("click", ({ target, detail }) => {
      if (detail && target instanceof HTMLButtonElement) target.blur();
    });
    this.#slider.addEventListener("input", () => this.#stopAt(this.index));
    this.#speed.addEventListener("change", () => (this.#speedIsChosen = true));
  }

  get index() {
    return this.#slider.valueAsNumber;
  }

  get #last() {
    return Number(this.#slider.max);
  }

  /**
   * Takes a run of this many frames, and shows its end.
   *
   * @param {number} frames
   * @param {boolean} same whether it is the same run, whose place and playing are then kept
   */
  load(frames, same) {
    const stays = same && this.index < this.#last;
    const index = this.index;
    this.#slider.max = String(frames - 1);
    if (!this.#speedIsChosen) {
      const speeds = [...this.#speed.options].map((option) => Number(option.value));
      this.#speed.value = String(
        speeds.find((speed) => frames / speed <= PATIENCE) ?? speeds.at(-1),
      );
    }
    if (stays) this.#go(index);
    else this.#stopAt(this.#last);
  }

  /** @param {number} index which the slider keeps within the run */
  #go(index) {
    this.#slider.value = String(index);
    this.#show(this.index);
  }

  /** @param {number} index */
  #stopAt(index) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#play.textContent = "Play";
    this.#go(index);
  }

  #toggle() {
    if (this.#timer) this.#stopAt(this.index);
    else this.#playFrom(this.index === this.#last ? 0 : this.index + 1);
  }

  /** @param {number} index */
  #playFrom(index) {
    if (index >= this.#last) return this.#stopAt(index);
    const wait = 1000 / Number(this.#speed.value);
    this.#timer = setTimeout(() => this.#playFrom(this.index + 1), wait);
    this.#play.textContent = "Pause";
    this.#go(index);
  }
}

/**
 * Fields keep their keys, buttons their space bar, and the browser its shortcuts.
 *
 * @param {KeyboardEvent} event
 */
function isForPlayer({ target, key, altKey, ctrlKey, metaKey }) {
  const takers = `select, input:not([type=range])${key === " " ? ", button" : ""}`;
  return !(altKey || ctrlKey || metaKey || (target instanceof Element && target.matches(takers)));
}
