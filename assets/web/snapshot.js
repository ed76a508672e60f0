// A copy of Python's memory with the app imported, which makes the next start much quicker.
// It is made in a fresh Python that has seen no table. See docs/upgrading.md.
import { builds, snapshots } from "./kept.js";
import { loadPython, unpackedBundle } from "./python.js";

const UNUSABLE = {};
const TRYING = "trying";
// The memory holds what Python found out about the browser and the time zone.
const keyOf = ({ build, engineUrl }) =>
  [build, engineUrl, navigator.userAgent, new Date().getTimezoneOffset()].join(" ");

export const lacksSnapshot = async (settings) => (await snapshots.has(keyOf(settings))) === 0;

export async function makeSnapshot(settings, download) {
  const zip = (await builds.read(settings.build)) ?? (await unpackedBundle(download));
  // If this fails or is cut short, it is not tried again and again.
  await snapshots.replaceAll(keyOf(settings), UNUSABLE);
  const pyodide = await loadPython(settings, download, { zip, _makeSnapshot: true });
  pyodide.runPython("import companion.browser.preload");
  await snapshots.replaceAll(keyOf(settings), { zip, memory: pyodide.makeMemorySnapshot() });
}

// `prepare(pyodide)` readies the app. This returns false if the usual start is needed.
export async function startFromSnapshot(settings, download, prepare) {
  const { zip, memory } = (await snapshots.read(keyOf(settings))) ?? {};
  if (!memory) return false;
  // The last start from it never ended. Perhaps it hung, or took the tab down with it.
  if (await snapshots.has(TRYING)) return snapshots.clear().then(() => false);
  await snapshots.add(TRYING, true);
  try {
    const pyodide = await loadPython(settings, download, { zip, _loadSnapshot: memory });
    // Otherwise every start would draw the same numbers.
    pyodide.runPython("import random; random.seed()");
    await prepare(pyodide);
    return true;
  } catch (error) {
    console.warn(`Starting without the snapshot: ${error.message}`);
    if (error.name !== "DownloadError") await snapshots.replaceAll(keyOf(settings), UNUSABLE);
    return false;
  } finally {
    snapshots.remove(TRYING);
  }
}
