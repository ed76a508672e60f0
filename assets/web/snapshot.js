// A copy of Python's memory with the app imported, which makes the next start much quicker.
// It is made in a fresh Python that has seen no table. See docs/upgrading.md.
import { builds, snapshots } from "./kept.js";
import { loadPython, unpackedBundle } from "./python.js";

// For each version of the app, so that a device on which it fails stops trying.
const MOST_MADE = 3;
const TRYING = "trying";
// The memory holds what Python found out about the browser and the time zone.
const keyOf = ({ build, engineUrl }) =>
  [build, engineUrl, navigator.userAgent, new Date().getTimezoneOffset()].join(" ");

const read = async (settings) => (await snapshots.read(keyOf(settings))) ?? { made: 0 };
const keep = (settings, record) => snapshots.replaceAll(keyOf(settings), record);

export const wantsSnapshot = async (settings) => (await read(settings)).made < MOST_MADE;

export async function makeSnapshot(settings, download) {
  const zip = (await builds.read(settings.build)) ?? (await unpackedBundle(download));
  const made = (await read(settings)).made + 1;
  await keep(settings, { made });
  // Where nothing can be kept, there is no point.
  if ((await read(settings)).made !== made) return;
  const pyodide = await loadPython(settings, download, { zip, _makeSnapshot: true });
  pyodide.runPython("import companion.browser.preload");
  await keep(settings, { made, zip, memory: pyodide.makeMemorySnapshot() });
}

// `prepare(pyodide)` readies the app. This returns false if the usual start is needed.
export async function startFromSnapshot(settings, download, prepare) {
  const { made, zip, memory } = await read(settings);
  if (!memory) return false;
  // The last start from it never ended. Perhaps it hung, or took the tab down with it.
  if (await snapshots.has(TRYING)) return keep(settings, { made }).then(() => false);
  await snapshots.add(TRYING, true);
  try {
    const pyodide = await loadPython(settings, download, { zip, _loadSnapshot: memory });
    // Otherwise every start would draw the same numbers.
    pyodide.runPython("import random; random.seed()");
    pyodide.runPython("import sitecustomize; sitecustomize.hurry_imports()");
    await prepare(pyodide);
    return true;
  } catch (error) {
    console.warn(`Starting without the snapshot: ${error.message}`);
    if (error.name !== "DownloadError") await keep(settings, { made });
    return false;
  } finally {
    snapshots.remove(TRYING);
  }
}
