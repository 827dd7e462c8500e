/** @import { Scene } from "page/scene.js" */
/** @import { Choices } from "page/playground/controls.js" */
/** @import { Request, Table, Upload, Window } from "page/playground/server.js" */
import { byId, pageData, select } from "page/dom.js";
import { settingsFrom } from "page/playground/controls.js";
import { Editor } from "page/playground/editor.js";
import { onFile, upload } from "page/playground/files.js";
import { ask, download, messageOf, oneAtATime } from "page/playground/server.js";
import { Stage } from "page/stage.js";

/**
 * @typedef {{ table?: Table, classes: string[], notes: string[] }} Reading
 */

/** The whole replay is fetched after this many milliseconds without a change. */
const REST = 250;
const OWN = "your own";
const UNIT = { from: 0, to: 1 };

/** @type {Choices} */
const choices = pageData();
const stage = new Stage();
const preset = byId("preset", HTMLSelectElement);
const settings = settingsFrom(choices, changed);
const editor = new Editor(
  () => stage.plane,
  (inView) => {
    if (!inView) view = undefined;
    preset.value = OWN;
    // Reading the file again would undo the edits.
    d3.selectAll("#file-options input").property("disabled", true);
    changed();
  },
);

/** @type {Upload | undefined} A file that cannot be edited. */
let file;
/** @type {Window | undefined} Held still while the points are edited. */
let view;
/** @type {string[]} */
let fileNotes = [];
/** Each counts its kind of change, so that a late answer is known for one. */
let changes = 0;
let loads = 0;
let resting = 0;

/** @returns {Request} */
function request() {
  return { table: editor.table, file, window: view, settings: settings() };
}

const glance = oneAtATime(async () => {
  const [change, load] = [changes, loads];
  try {
    const scene = await (await ask("glance", request())).json();
    if (load === loads) show(scene, false);
    if (change === changes) resting = setTimeout(replay, REST);
  } catch (refusal) {
    if (load === loads) showPoints(messageOf(refusal));
  }
  if (change === changes) document.body.ariaBusy = "false";
});

const replay = oneAtATime(async () => {
  const change = changes;
  try {
    const scene = await (await ask("replay", request())).json();
    if (change === changes) show(scene, true);
  } catch (refusal) {
    if (change === changes) remark(messageOf(refusal));
  }
});

function changed() {
  changes++;
  clearTimeout(resting);
  if (!editor.table && !file) return;
  document.body.ariaBusy = "true";
  void glance();
}

/**
 * @param {Scene} scene
 * @param {boolean} same
 */
function show(scene, same) {
  if (editor.table) {
    view = { x: scene.frames[0].x, y: scene.plane.y };
    // A class keeps its look when another gains or loses its first point.
    scene.classes = scene.classes.map(({ label }) => styleOf(label));
  }
  scene.notes.push(...fileNotes);
  stage.show(scene, same);
}

/** @param {string} label */
function styleOf(label) {
  return { ...choices.styles[editor.labels.indexOf(label)], label };
}

/** @param {string} why */
function showPoints(why) {
  const { features = ["", ""], label = "", entries = [] } = editor.table ?? {};
  const around = (/** @type {"x" | "y"} */ axis) => {
    const [from = 0, to = 0] = d3.extent(entries, (entry) => entry[axis]);
    return entries.length ? { from: from - 1, to: to + 1 } : UNIT;
  };
  const { x, y } = view ?? { x: around("x"), y: around("y") };
  const dots = entries.map((entry, i) => {
    return { ...entry, classIndex: editor.labels.indexOf(entry.label), row: i + 1, test: false };
  });
  select("title").text("Playground");
  stage.showOnly(
    {
      classes: editor.table ? editor.labels.map(styleOf) : [],
      plane: { label, xTitle: features[0], yTitle: features[1], y, radius: 5.5, dots, notes: [] },
      frames: [{ caption: "", x, wrong: "", ground: -1, regions: [] }],
    },
    why,
  );
}

/** @param {string} text */
function remark(text) {
  select("notes").append("p").text(text);
}

/**
 * Puts other data in the playground. Of two that are being read, the later one wins.
 *
 * @param {() => Promise<{ table?: Table, file?: Upload }>} fetchData
 */
async function load(fetchData) {
  const mine = ++loads;
  /** @type {(reading: Reading, source?: Upload) => void} */
  const take = ({ table, classes, notes }, source) => {
    [file, view, fileNotes] = [table ? undefined : source, undefined, notes];
    editor.edit(table, classes);
    changed();
  };
  document.body.ariaBusy = "true";
  try {
    const data = await fetchData();
    const reading = await (await ask("read", { ...data, settings: settings() })).json();
    if (mine === loads) take(reading, data.file);
  } catch (refusal) {
    if (mine !== loads) return;
    take({ classes: [], notes: [] });
    showPoints(messageOf(refusal));
    document.body.ariaBusy = "false";
  }
}

function loadPreset() {
  byId("file-options", HTMLElement).hidden = true;
  void load(async () => ({ table: choices.presets[preset.value] }));
}

onFile((chosen) => {
  preset.value = OWN;
  void load(async () => {
    if (chosen.size > choices.mostFileBytes) throw new Error(choices.tooLarge);
    return { file: await upload(chosen) };
  });
});

for (const name of ["data.csv", "model.json", "report.html"]) {
  const [kind] = name.split(".");
  byId(`download-${kind}`, HTMLButtonElement).addEventListener("click", () => {
    download(kind, request(), name).catch((refusal) => remark(messageOf(refusal)));
  });
}

preset.replaceChildren(...Object.keys(choices.presets).map((name) => new Option(name)));
preset.add(Object.assign(new Option(OWN), { disabled: true }));
preset.addEventListener("change", loadPreset);
loadPreset();
