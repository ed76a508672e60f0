// Loads Pyodide with our own standard library, which has the app in it too.
// If the host could not make byte code, this device makes it once and keeps it.
import { answerFetches } from "./downloads.js";
import { done } from "./shelf.js";

// Gzipped under a plain name: few web servers would compress a zip, and some unpack a ".gz".
const BUNDLE = new URL("python.bin", import.meta.url).href;
const QUIET_MS = 3000;

export async function unpackedBundle(download) {
  const { body } = await download(BUNDLE);
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// `zip` is used in place of the site's bundle.
export async function loadPython(engineUrl, download, zip, env = {}) {
  const indexURL = `${engineUrl}pyodide/`;
  const wasm = download(`${indexURL}pyodide.asm.wasm`);
  const library = Promise.resolve(zip ?? unpackedBundle(download));
  answerFetches((url) => {
    if (url === `${indexURL}pyodide.asm.wasm`) return wasm;
    if (url === `${indexURL}python_stdlib.zip`) return library.then((data) => new Response(data));
  });
  const scripts = ["pyodide.mjs.js", "pyodide.asm.mjs.js"].map((name) => import(indexURL + name));
  const loaded = Promise.all(scripts).then(([{ loadPyodide }, { default: createPyodideModule }]) =>
    loadPyodide({ indexURL, createPyodideModule, env }),
  );
  // Pyodide waits for ever for a download that failed.
  const whole = wasm.then((response) => response.clone().body.pipeTo(new WritableStream()));
  return (await Promise.all([loaded, whole, library]))[0];
}

// A database of its own: losing it costs a slow start, and never a game.
async function withStore(work) {
  const request = indexedDB.open("table-companion-byte-code", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("builds");
  const database = await done(request);
  try {
    return await done(work(database.transaction("builds", "readwrite").objectStore("builds")));
  } finally {
    database.close();
  }
}

export const readCompiled = (build) => withStore((store) => store.get(build)).catch(() => {});
export const forgetCompiled = () => withStore((store) => store.clear()).catch(() => {});

// In a worker of its own, so that no tap waits for it.
export function compileLater(engineUrl, build) {
  setTimeout(() => {
    const compiler = new Worker(new URL("precompile.js", import.meta.url), { type: "module" });
    compiler.onerror = (event) => event.preventDefault();
    compiler.onmessage = ({ data }) => {
      compiler.terminate();
      if (data) withStore((store) => (store.clear(), store.put(data, build))).catch(() => {});
    };
    compiler.postMessage(engineUrl);
  }, QUIET_MS);
}
