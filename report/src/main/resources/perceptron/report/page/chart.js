/** @import { Range } from "page/scene.js" */
import { rem, widthOf } from "page/dom.js";

/**
 * @typedef {{ title: string, range: Range, counts?: boolean }} Axis
 * @typedef {d3.Selection<HTMLElement, unknown, null, undefined>} Host
 * @typedef {ReturnType<typeof chart>} Chart
 */

/** Five significant digits. */
export const short = d3.format(",.5~g");

/**
 * One way to write all of an axis's ticks.
 *
 * @param {number[]} values
 * @returns {(tick: d3.NumberValue) => string}
 */
function labelling(values) {
  const size = Math.max(...values.map(Math.abs));
  const brief = d3.format(".12~s");
  const round = size >= 1e5 && values.every((value) => brief(value).length <= 6);
  const format =
    size >= 1e12 || size < 1e-3 ? d3.format(".11~e") : round ? brief : d3.format(",.12~r");
  return (tick) => (+tick ? format(tick) : "0");
}

/** @param {number[]} values */
function longestLabel(values) {
  return Math.max(...values.map(labelling(values)).map((label) => label.length));
}

/**
 * @param {d3.ScaleLinear<number, number>} scale
 * @param {number} room for each tick, in pixels
 * @param {boolean} [counts]
 */
function ticks(scale, room, counts) {
  const [start, end] = scale.range();
  const values = scale.ticks(Math.max(2, Math.abs(end - start) / room));
  return values.filter((value) => !counts || Number.isInteger(value));
}

/**
 * From 0, or from below it, to a little past the values.
 *
 * @param {number[]} values
 * @returns {Range}
 */
export function fromZero(values) {
  const [least = 0, most = 0] = d3.extent([0, ...values]);
  return { from: 1.06 * least, to: least === most ? 1 : 1.06 * most };
}

/**
 * Draws axes as wide as their host. The marks go into `area`.
 *
 * @param {Host} host
 * @param {Axis} across
 * @param {Axis} up
 * @param {number} aspect the area's width over its height
 */
export function chart(host, across, up, aspect) {
  const em = rem();
  const outer = widthOf(host.node());
  const y = d3.scaleLinear([up.range.from, up.range.to], [outer / aspect, 0]);
  const upTicks = ticks(y, 3.2 * em, up.counts);
  const digits = Math.max(4, longestLabel(upTicks));
  const left = (2.1 + 0.48 * digits) * em;
  const width = Math.max(em, outer - left - 0.8 * em);
  const height = width / aspect;
  const x = d3.scaleLinear().range([0, width]);
  y.range([height, 0]);

  const svg = host
    .append("svg")
    .attr("width", outer)
    .attr("height", height + (across.title ? 3.3 : 2) * em)
    .attr("role", "img")
    .attr("aria-label", `${up.title} against ${across.title}`);
  const root = svg.append("g").attr("transform", `translate(${left},${0.4 * em})`);
  const area = root.append("g");
  const bottom = root.append("g").attr("transform", `translate(0,${height})`);

  /**
   * @param {typeof bottom} group
   * @param {d3.Axis<d3.NumberValue>} axis
   * @param {number[]} values
   */
  const draw = (group, axis, values) =>
    group
      .attr("class", "axis")
      .call(axis.tickValues(values).tickFormat(labelling(values)).tickSizeOuter(0))
      .attr("font-family", null);

  /**
   * @param {string} text
   * @param {number} room
   * @param {string} place
   */
  const title = (text, room, place) => {
    const letters = [...text];
    const half = Math.max(4, Math.floor(room / (0.9 * em)));
    // Names often differ only at one end, so a long one loses its middle.
    const cut = [...letters.slice(0, half), "…", ...letters.slice(-half)];
    root
      .append("text")
      .attr("transform", place)
      .attr("text-anchor", "middle")
      .text(letters.length > cut.length ? cut.join("") : text);
  };

  /** @param {Range} range */
  const setAcross = (range) => {
    x.domain([range.from, range.to]);
    const longest = longestLabel(x.ticks());
    draw(bottom, d3.axisBottom(x), ticks(x, (2.4 + 0.6 * longest) * em, across.counts));
  };

  setAcross(across.range);
  draw(root.append("g"), d3.axisLeft(y), upTicks);
  title(across.title, width, `translate(${width / 2},${height + 2.5 * em})`);
  title(up.title, height, `translate(${0.9 * em - left},${height / 2}) rotate(-90)`);
  return { area, bottom, x, y, width, height, setAcross };
}

/**
 * An SVG path through the items.
 *
 * @template T
 * @param {Chart} on
 * @param {T[]} items
 * @param {(item: T) => [number, number]} place in the axes' units
 */
export function pathThrough(on, items, place) {
  return d3.line()(items.map(place).map(([x, y]) => [on.x(x), on.y(y)]));
}

/**
 * Adds an upright line, and returns a way to move it to a value.
 *
 * @param {Chart} on
 */
export function cursor(on) {
  const line = on.area.append("path").attr("class", "now");
  return (/** @type {number} */ value) => line.attr("d", `M${on.x(value)},0V${on.height}`);
}

/**
 * An axis of names, with as many of them as fit side by side.
 *
 * @param {(scale: d3.AxisScale<string>) => d3.Axis<string>} axis
 * @param {d3.ScaleBand<string>} band
 */
export function spacedAxis(axis, band) {
  const names = band.domain();
  const letters = axis === d3.axisLeft ? 1 : Math.max(...names.map((name) => name.length));
  const every = Math.ceil(((0.55 * letters + 0.4) * rem()) / band.step());
  return axis(band)
    .tickValues(names.filter((_, i) => i % every === 0))
    .tickSizeOuter(0);
}
