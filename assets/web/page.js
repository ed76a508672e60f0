// Starts Python in a worker and Flutter on the page, side by side, and joins them.
// Flutter's client calls jsConnect, jsSend and jsDisconnect, and reads its settings from `flet`.
import { alarm, keepAwake } from "./senses.js";
import { takeOverHistory } from "./navigation.js";

const { engine, app, relay } = document.body.dataset;
const site = new URL(".", document.baseURI).href;
const engineUrl = `${site}${engine}/`;
document.querySelector("base").href = site;

const opening = document.getElementById("opening");
const progress = opening.querySelector("progress");
const STEPS = 5;
const step = () => (progress.value += 1 / STEPS);

function stopWith(words, action) {
  worker.terminate();
  document.querySelector("flutter-view")?.remove();
  progress.remove();
  opening.querySelector("p").textContent = words;
  Object.assign(opening.querySelector("button"), {
    hidden: false,
    textContent: action,
    onclick: () => location.reload(),
  });
  document.body.append(opening);
}

const worker = new Worker(`${site}${app}/worker.js`, { type: "module" });
const tell = (name, value) => worker.postMessage({ name, value });
const firstRoute = location.hash.slice(1);
const showRoute = takeOverHistory({ onBack: () => tell("back"), onLink: (to) => tell("link", to) });

let toFlutter;
let pythonIsReady;
const python = new Promise((resolve) => (pythonIsReady = resolve));
const fromPython = {
  step,
  ready: pythonIsReady,
  drawn: () => requestAnimationFrame(() => opening.remove()),
  route: showRoute,
  alarm,
  awake: keepAwake,
  reload: () => location.reload(),
  replaced: () => stopWith("The app is open in another tab now.", "Use it here"),
  failed: (cause) => {
    console.error(cause);
    stopWith("The app could not start. Is this phone on the table's Wi-Fi?", "Try again");
  },
};
worker.onmessage = ({ data }) =>
  data instanceof Uint8Array ? toFlutter(data) : fromPython[data.name](data.value);
worker.onerror = (event) => fromPython.failed(event.message);
tell("start", { site, engineUrl, build: app, hasRelay: relay === "true", route: firstRoute });

globalThis.jsConnect = async (_app, _args, onMessage) => {
  toFlutter = onMessage;
  step();
  await python;
};
globalThis.jsSend = async (_app, data) => worker.postMessage(data, [data.buffer]);
globalThis.jsDisconnect = async () => {};
globalThis.flet = {
  pyodide: true,
  multiView: false,
  noCdn: true,
  webRenderer: "canvaskit",
  routeUrlStrategy: "hash",
  entrypointBaseUrl: engineUrl,
  assetBase: engineUrl,
  canvasKitBaseUrl: `${engineUrl}canvaskit/`,
  fontFallbackBaseUrl: `${engineUrl}fallback/`,
  flutterAppResolve: step,
};

// The client asks a CDN for a Rive script, which nothing here needs.
const append = document.body.append.bind(document.body);
document.body.append = (...nodes) => append(...nodes.filter((n) => !n.src?.includes("@rive-app")));

// A missing fallback font is asked for again and again. Any font in answer stops that.
const fetchAsUsual = fetch.bind(window);
window.fetch = (url, ...rest) =>
  String(url).startsWith(flet.fontFallbackBaseUrl)
    ? fetchAsUsual(`${engineUrl}assets/fonts/roboto.woff2`)
    : fetchAsUsual(url, ...rest);

// Safari brings a page back from its cache with Flutter no longer drawing.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const flutter = document.createElement("script");
flutter.src = `${engineUrl}flutter_bootstrap.js`;
flutter.onerror = () => fromPython.failed("Flutter did not load");
document.head.append(flutter);
