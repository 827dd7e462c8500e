/** @import { Range } from "page/scene.js" */

/**
 * These mirror the records of Java's playground package.
 *
 * @typedef {{ x: number, y: number, label: string }} Entry
 * @typedef {{ columns: string[], named: boolean, fillsMissingValues: boolean }} FileLayout
 * @typedef {FileLayout & { features: string[], label: string, entries: Entry[] }} Table
 * @typedef {{ name: string, content: string, options: Record<string, string> }} Upload
 * @typedef {{ x: Range, y: Range }} Window
 * @typedef {{ table?: Table, file?: Upload, window?: Window, settings: object }} Request
 */

/**
 * Rejects with the server's own words if it refuses.
 *
 * @param {string} path
 * @param {Request} request
 */
export async function ask(path, request) {
  const response = await fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  }).catch(() => {
    throw new Error("The playground has stopped. Start it again, and open its new address.");
  });
  const refusal = response.headers.get("Content-Type")?.startsWith("text/plain");
  if (refusal) throw new Error(await response.text());
  return response;
}

/**
 * @param {string} path
 * @param {Request} request
 * @param {string} name
 */
export async function download(path, request, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await (await ask(path, request)).blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Makes a job that never runs twice at once. Calls that come meanwhile become one more run.
 *
 * @param {() => Promise<void>} job
 */
export function oneAtATime(job) {
  let wanted = false;
  let running = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await job();
      }
    } finally {
      running = false;
    }
  };
}

/** @param {unknown} failure */
export function messageOf(failure) {
  return failure instanceof Error ? failure.message : String(failure);
}
