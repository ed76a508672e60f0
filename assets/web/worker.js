// Runs the app's Python. `flet_js` is what Flet's own connection expects to find;
// `companion_js` is for companion/ui/browser.py.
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
function downloadSpare() {
  const request = new XMLHttpRequest();
  request.open("GET", `${companion.engineUrl}spare.zip`, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${request.status} for spare.zip`);
  return request.response;
}

async function start(settings) {
  Object.assign(companion, settings, { downloadSpare });
  const { loadPyodide } = await import(`${settings.engineUrl}pyodide/pyodide.mjs`);
  const pyodide = await loadPyodide({ stdLibURL: new URL("python.zip", location).href });
  tell("step");
  flet.documentUrl = settings.site;
  pyodide.registerJsModule("flet_js", flet);
  pyodide.registerJsModule("companion_js", companion);
  await pyodide.runPythonAsync(`
    import spare
    from companion.ui.browser import main
    main()
  `);
  tell("step");
  await flet.start_connection((message) => {
    const bytes = message.toJs();
    postMessage(bytes, [bytes.buffer]);
  });
  tell("ready");
}

onmessage = ({ data }) => {
  if (data instanceof Uint8Array) flet.send(data);
  else if (data.name === "start") start(data.value).catch((error) => tell("failed", String(error)));
  else companion.hear(data.name, data.value);
};
