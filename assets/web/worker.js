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

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} for ${url}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function start(settings) {
  Object.assign(companion, settings);
  const zips = Promise.all([`${settings.engineUrl}libraries.zip`, "app.zip"].map(download));
  const { loadPyodide } = await import(`${settings.engineUrl}pyodide/pyodide.mjs`);
  const [pyodide, [libraries, app]] = await Promise.all([loadPyodide(), zips]);
  tell("step");
  pyodide.FS.writeFile("/libraries.zip", libraries);
  pyodide.FS.writeFile("/app.zip", app);
  flet.documentUrl = settings.site;
  pyodide.registerJsModule("flet_js", flet);
  pyodide.registerJsModule("companion_js", companion);
  await pyodide.runPythonAsync(`
    import sys
    sys.path[:0] = ["/app.zip", "/libraries.zip"]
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
