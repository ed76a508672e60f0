// Runs the app's Python. `flet_js` is what Flet's own connection expects to find;
// `companion_js` is for companion/browser/platform.py.
import { countingFetch } from "./downloads.js";
import { compileLater, forgetCompiled, loadPython, readCompiled } from "./python.js";
import { openShelf } from "./shelf.js";

const tell = (name, value) => postMessage({ name, value });
const flet = {};
const companion = {
  shelf: openShelf(() => tell("replaced")),
  tell: (name, json) => tell(name, JSON.parse(json)),
  // Python replaces this. Until then only the latest link matters.
  hear: (name, value) => name === "link" && (companion.route = value),
};

// It waits for the answer, because an import in Python can't await.
function downloadLibraries() {
  const request = new XMLHttpRequest();
  request.open("GET", `${companion.engineUrl}libraries.zip`, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${request.status} for libraries.zip`);
  return request.response;
}

async function start(settings) {
  const { engineUrl, build, isCompiled } = settings;
  Object.assign(companion, settings, { downloadLibraries });
  const download = countingFetch((url, count) => tell("bytes", [url, count]));
  const compiled = isCompiled ? undefined : await readCompiled(build);
  const pyodide = await loadPython(engineUrl, download, compiled);
  tell("step");
  flet.documentUrl = settings.site;
  pyodide.registerJsModule("flet_js", flet);
  pyodide.registerJsModule("companion_js", companion);
  await pyodide.runPythonAsync(`
    import gc
    # What imports make stays for ever, so looking for garbage in it only costs time.
    gc.disable()
    import missing_modules
    from companion.browser.platform import main
    gc.freeze()
    gc.enable()
    main()
  `);
  tell("step");
  await flet.start_connection((message) => {
    const bytes = message.toJs();
    postMessage(bytes, [bytes.buffer]);
  });
  tell("ready");
  if (!isCompiled && !compiled) compileLater(engineUrl, build);
}

function failed(error) {
  // In case it was the byte code that this device keeps.
  forgetCompiled().finally(() => tell("failed", String(error)));
}

onmessage = ({ data }) => {
  if (data instanceof Uint8Array) flet.send(data);
  else if (data.name === "start") start(data.value).catch(failed);
  else if (data.name === "touch") companion.touched?.(...data.value);
  else if (data.name === "bridge") companion.hearFrom(...data.value);
  else companion.hear(data.name, data.value);
};
