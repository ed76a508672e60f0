// Runs the app's Python. `flet_js` is what Flet's own connection expects to find;
// `companion_js` is for companion/browser/platform.py.
import { countingFetch } from "./downloads.js";
import { builds } from "./kept.js";
import { loadPython, withHeadStart } from "./python.js";
import { openShelf } from "./shelf.js";
import { startFromSnapshot, wantsSnapshot } from "./snapshot.js";

const tell = (name, value) => postMessage({ name, value });
const ask = (name, ...values) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => (port1.close(), resolve(data));
    postMessage({ name, value: values.length ? [port2, ...values] : port2 }, [port2]);
  });
const COMPILE_AFTER_MS = 3000;
const flet = {};
const companion = {
  shelf: openShelf(() => tell("replaced"), (order) => ask("shelf", order)),
  tell: (name, json) => tell(name, JSON.parse(json)),
  ask,
  catalogue,
  // Python replaces this. Until then only the latest link matters.
  hear: (name, value) => name === "link" && (companion.route = value),
};

// Nothing if it can't be had, and then it is asked for anew next time.
const catalogues = {};
function catalogue(code) {
  return (catalogues[code] ??= fetch(new URL(`languages/${code}/words.bin`, import.meta.url))
    .then(({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer())
    .catch(() => void delete catalogues[code]));
}

// It waits for the answer, because an import in Python can't await.
function downloadLibraries() {
  const request = new XMLHttpRequest();
  request.open("GET", `${companion.engineUrl}libraries.zip`, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${request.status} for libraries.zip`);
  return request.response;
}

function inBackground(job, settings) {
  const worker = new Worker(new URL("background.js", import.meta.url), { type: "module" });
  worker.postMessage({ job, settings });
  return new Promise((resolve) => {
    worker.onmessage = worker.onerror = (event) => resolve(event.preventDefault());
  }).then(() => worker.terminate());
}

async function prepare(pyodide) {
  tell("step");
  pyodide.registerJsModule("flet_js", flet);
  pyodide.registerJsModule("companion_js", companion);
  await pyodide.runPythonAsync(`
    import gc, missing_modules
    from companion.browser.platform import main
    gc.freeze()
    gc.enable()
    main()
  `);
}

async function start(settings) {
  Object.assign(companion, settings, { downloadLibraries });
  if (settings.language !== "en") catalogue(settings.language);
  flet.documentUrl = settings.site;
  const download = withHeadStart(settings, countingFetch((...news) => tell("bytes", news)));
  let lacksByteCode = false;
  const hasSnapshot = await startFromSnapshot(settings, download, prepare);
  if (hasSnapshot) {
    tell("bytes", [`${settings.site}${settings.build}/python.bin`]);
  } else {
    const zip = settings.isCompiled ? undefined : await builds.read(settings.build);
    lacksByteCode = !settings.isCompiled && !zip;
    await prepare(await loadPython(settings, download, { zip, env: { IS_WAITED_FOR: "1" } }));
  }
  tell("step");
  await flet.start_connection((message) => {
    const bytes = message.toJs();
    postMessage(bytes, [bytes.buffer]);
  });
  tell("ready");
  await ask("whenDrawn");

  if (lacksByteCode) {
    await new Promise((resolve) => setTimeout(resolve, COMPILE_AFTER_MS));
    await inBackground("makeByteCode", settings);
  }
  if (!hasSnapshot && (await wantsSnapshot(settings))) {
    await ask("lull");
    await inBackground("makeSnapshot", settings);
  }
}

function failed(error) {
  // In case it was the byte code that this device keeps.
  builds.clear().then(() => tell("failed", { name: error?.name, message: error?.message ?? `${error}` }));
}

onmessage = ({ data }) => {
  if (data instanceof Uint8Array) flet.send(data);
  else if (data.name === "start") start(data.value).catch(failed);
  else if (data.name === "touch") companion.touched?.(...data.value);
  else if (data.name === "bridge") companion.hearFrom(...data.value);
  else if (data.name === "resend") (tell("resending"), companion.resend());
  else companion.hear(data.name, data.value);
};
