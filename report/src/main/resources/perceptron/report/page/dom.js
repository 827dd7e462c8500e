// The user's text enters the page only as text content, and never as markup.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page lacks #${id}.`);
  return element;
}

/** @param {string} id */
export function select(id) {
  return d3.select(byId(id, HTMLElement));
}

/** @param {string} id */
export function emptied(id) {
  return select(id).text("");
}

/**
 * Fills an element with a child for each text.
 *
 * @param {string} id
 * @param {string} tag
 * @param {string[]} texts
 */
export function list(id, tag, texts) {
  select(id).selectAll(tag).data(texts).join(tag).text(String);
}

/**
 * Adds a table, whose first line and first column are headings.
 *
 * @param {ReturnType<typeof select>} host
 * @param {string} caption
 * @param {string[][]} lines
 */
export function table(host, caption, lines) {
  const added = host.append("table");
  if (caption) added.append("caption").text(caption);
  lines.forEach((cells, i) => {
    const line = added.append("tr");
    cells.forEach((cell, j) =>
      line
        .append(i && j ? "td" : "th")
        .attr("title", cell)
        .text(cell),
    );
  });
  return added;
}

/** What Java wrote into the page. */
export function pageData() {
  return JSON.parse(byId("data", HTMLScriptElement).text);
}

/** @type {Map<Element, number>} */
const measured = new Map();

/**
 * Asking the browser makes it lay the page out, so each answer is kept until {@link remeasure}.
 *
 * @param {Element} element
 * @param {() => number} measure
 */
function once(element, measure) {
  const size = measured.get(element) || measure();
  measured.set(element, size);
  return size;
}

export function remeasure() {
  measured.clear();
}

/** @param {Element | null} element */
export function widthOf(element) {
  return element ? once(element, () => element.clientWidth) : 0;
}

/** The size of the page's text, in pixels. */
export function rem() {
  const root = document.documentElement;
  return once(root, () => parseFloat(getComputedStyle(root).fontSize));
}
