// Loads Pyodide with our own standard library, which has the app in it too.
import { answerFetches, downloaded } from "./downloads.js";

// Gzipped under a plain name: few web servers would compress a zip, and some unpack a ".gz".
const BUNDLE = new URL("python.bin", import.meta.url).href;
const PAGE_BYTES = 65536;
const instantiate = WebAssembly.instantiateStreaming;

export async function unpackedBundle(download) {
  const { body } = await download(BUNDLE);
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

const wasmUrl = (engineUrl) => `${engineUrl}pyodide/pyodide.asm.wasm`;

// The same as `download`, but the longest download is under way already.
export function withHeadStart({ engineUrl }, download) {
  const early = [download(wasmUrl(engineUrl))];
  early[0].catch(() => {});
  return (url) => (url === wasmUrl(engineUrl) && early.pop()) || download(url);
}

// Pyodide waits for ever for WebAssembly that can't start. What this returns fails instead.
// It also makes room for a snapshot, which Pyodide does not (pyodide #6254).
function watchWebAssembly(leastBytes) {
  return new Promise((_, reject) => {
    onunhandledrejection = ({ reason }) => reject(reason);
    WebAssembly.instantiateStreaming = (...all) => {
      const started = instantiate(...all).then((result) => {
        const { memory } = result.instance.exports;
        memory.grow(Math.max(0, Math.floor((leastBytes - memory.buffer.byteLength) / PAGE_BYTES)));
        return result;
      });
      started.catch(reject);
      return started;
    };
  });
}

// `zip` is used in place of the site's bundle. The other options are Pyodide's.
export async function loadPython({ engineUrl, maxTouchPoints }, download, { zip, ...options }) {
  // Pyodide avoids a crash on iOS. It knows an iPad only by this, which a worker lacks.
  navigator.maxTouchPoints ??= maxTouchPoints;
  const indexURL = `${engineUrl}pyodide/`;
  const wasm = download(wasmUrl(engineUrl));
  const library = Promise.resolve(zip ?? unpackedBundle(download));
  answerFetches((url) => {
    if (url === wasmUrl(engineUrl)) return wasm;
    if (url === `${indexURL}python_stdlib.zip`) return library.then((data) => new Response(data));
  });
  const failure = watchWebAssembly(options._loadSnapshot?.length ?? 0);
  const scripts = ["pyodide.mjs.js", "pyodide.asm.mjs.js"].map((name) =>
    downloaded(import(indexURL + name)),
  );
  const loaded = Promise.all(scripts).then(([{ loadPyodide }, { default: createPyodideModule }]) =>
    loadPyodide({ indexURL, createPyodideModule, ...options }),
  );
  return (await Promise.race([Promise.all([loaded, wasm, library]), failure]))[0];
}
