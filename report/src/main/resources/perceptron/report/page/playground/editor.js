/** @import { Chart } from "page/chart.js" */
/** @import { Entry, Table } from "page/playground/server.js" */
import { byId } from "page/dom.js";

/** How near to a point the pointer must be, in pixels. */
const REACH = { mouse: 11, touch: 20 };

/** Adds, drags and deletes the points of a table. */
export class Editor {
  #host = byId("plane", HTMLElement);
  #tool = byId("tool", HTMLSelectElement);
  #plane;
  #changed;
  /** @type {Entry | undefined} */
  #held;
  /** @type {Table | undefined} */
  table;
  /** @type {string[]} The labels that a click can add. */
  labels = [];

  /**
   * @param {() => Chart | undefined} plane the one on show
   * @param {(inView: boolean) => void} changed told whether the edit was made in the picture
   */
  constructor(plane, changed) {
    this.#plane = plane;
    this.#changed = changed;
    // The host outlives each drawing, so a drag goes on while the answers come in.
    this.#host.addEventListener("pointerdown", (event) => this.#press(event));
    this.#host.addEventListener("pointermove", (event) => this.#drag(event));
    this.#host.addEventListener("lostpointercapture", () => (this.#held = undefined));
    this.#host.addEventListener("contextmenu", (event) => this.table && event.preventDefault());
    byId("clear", HTMLButtonElement).addEventListener("click", () => this.#remove(() => true));
    byId("typed", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      const [x, y] = ["typed-x", "typed-y"].map((id) => byId(id, HTMLInputElement).valueAsNumber);
      if (this.#deletes) this.#remove((entry) => entry.x === x && entry.y === y);
      else this.#add(x, y, false);
    });
  }

  /**
   * Offers the table's classes, and new ones up to three.
   *
   * @param {Table | undefined} table none if the data cannot be edited
   * @param {string[]} classes
   */
  edit(table, classes) {
    this.table = table;
    this.#held = undefined;
    const spare = ["other", "another", "third"].filter((label) => !classes.includes(label));
    this.labels = [...classes, ...spare].slice(0, Math.max(3, classes.length));
    this.#tool.replaceChildren(
      ...this.labels.map((label) => new Option(`adds ${label}`)),
      new Option("deletes"),
    );
    this.#host.classList.toggle("editable", Boolean(table));
    d3.selectAll(".editing").property("hidden", !table);
    byId("fixed", HTMLElement).hidden = Boolean(table);
  }

  get #deletes() {
    return this.#tool.selectedIndex === this.labels.length;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const plane = this.#plane();
    if (!this.table || !plane || event.button === 1) return;
    const [x, y] = d3.pointer(event, plane.area.node());
    /** @type {(entry: Entry) => number} */
    const distance = (entry) => Math.hypot(plane.x(entry.x) - x, plane.y(entry.y) - y);
    const reach = event.pointerType === "touch" ? REACH.touch : REACH.mouse;
    const hit = d3.least(
      this.table.entries.filter((entry) => distance(entry) <= reach),
      distance,
    );
    if (this.#deletes || event.shiftKey || event.button === 2) {
      if (hit) this.#remove((entry) => entry === hit);
    } else if (hit || (x >= 0 && x <= plane.width && y >= 0 && y <= plane.height)) {
      this.#held = hit ?? this.#add(valueAt(plane.x, x), valueAt(plane.y, y), true);
      this.#host.setPointerCapture(event.pointerId);
    }
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const plane = this.#plane();
    if (!this.#held || !plane) return;
    const [x, y] = d3.pointer(event, plane.area.node());
    this.#held.x = valueAt(plane.x, x);
    this.#held.y = valueAt(plane.y, y);
    this.#changed(true);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {boolean} inView
   */
  #add(x, y, inView) {
    const entry = { x, y, label: this.labels[this.#tool.selectedIndex] };
    this.table?.entries.push(entry);
    this.#changed(inView);
    return entry;
  }

  /** @param {(entry: Entry) => boolean} goes */
  #remove(goes) {
    if (this.table) this.table.entries = this.table.entries.filter((entry) => !goes(entry));
    this.#changed(true);
  }
}

/**
 * The nearest of about a hundred round values in view, which keeps the arithmetic readable.
 *
 * @param {d3.ScaleLinear<number, number>} scale
 * @param {number} pixel
 */
function valueAt(scale, pixel) {
  const value = scale.invert(pixel);
  return d3.least(scale.ticks(100), (tick) => Math.abs(tick - value)) ?? value;
}
