// A worker for one slow job that makes the next start quicker, so that no tap waits for it.
import { countingFetch } from "./downloads.js";
import { builds } from "./kept.js";
import { loadPython, unpackedBundle } from "./python.js";
import { makeSnapshot } from "./snapshot.js";

// If the host could not make byte code, this device makes it once and keeps it.
async function makeByteCode(settings, download) {
  const zip = await unpackedBundle(download);
  const script = await (await download("precompile.py")).text();
  const pyodide = await loadPython(settings, download, { zip, env: { PYTHONNODEBUGRANGES: "1" } });
  pyodide.FS.writeFile("/sources.zip", new Uint8Array(zip));
  pyodide.runPython(`${script}\nprecompile("/sources.zip", "/result.zip")`);
  await builds.replaceAll(settings.build, pyodide.FS.readFile("/result.zip"));
}

onmessage = ({ data: { job, settings } }) =>
  ({ makeByteCode, makeSnapshot })[job](settings, countingFetch(() => {}))
    .catch((error) => console.warn(`${job} failed: ${error.message}`))
    .finally(() => postMessage("done"));
