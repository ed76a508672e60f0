// A worker that runs precompile.py on the site's bundle, and answers with the result or nothing.
import { countingFetch } from "./downloads.js";
import { loadPython, unpackedBundle } from "./python.js";

async function precompile(engineUrl) {
  const download = countingFetch(() => {});
  const sources = await unpackedBundle(download);
  const script = await (await download("precompile.py")).text();
  const pyodide = await loadPython(engineUrl, download, sources, { PYTHONNODEBUGRANGES: "1" });
  pyodide.FS.writeFile("/sources.zip", new Uint8Array(sources));
  pyodide.runPython(`${script}\nprecompile("/sources.zip", "/result.zip")`);
  return pyodide.FS.readFile("/result.zip");
}

onmessage = ({ data }) => precompile(data).then(postMessage, () => postMessage(null));
