// Starts Python in a worker and Flutter on the page, side by side, and joins them.
import { keepAwake } from "./awake.js";
import { didCopy, watchCopying } from "./clipboard.js";
import { whenContextIsLost, whenVisible } from "./context-loss.js";
import { countingFetch } from "./downloads.js";
import { causeOf } from "./failures.js";
import { exposeControls, hasExposedControls, joinFlutter, likelyRenderer } from "./flutter.js";
import { onFirstFrame, removeFlutter, startFlutter } from "./flutter.js";
import { followKeyboard } from "./keyboard.js";
import { takeOverHistory } from "./navigation.js";
import { showProgress } from "./opening.js";
import { inNewWorker, keepSpare, readSpares, whenAnotherTabSaves } from "./spare.js";
import { alarm, canVibrate } from "./alarm.js";

const LULL_MS = 8000;
const OVERLAP_MS = 350;
// Written by companion/site/build.py.
const settings = JSON.parse(document.getElementById("settings").textContent);
const site = new URL(".", document.baseURI).href;
document.querySelector("base").href = site;
const [engineUrl, appUrl] = [settings.engine, settings.app].map((folder) => `${site}${folder}/`);

const sizesOf = (part) => Object.entries(settings.sizes[part]).map(([at, n]) => [site + at, n]);
const progress = showProgress(Object.fromEntries([...sizesOf("python"), ...sizesOf(likelyRenderer)]));

// These scripts are loaded when Python first has an order for them.
const bridges = {};
const decoderUrl = settings.decoder && `${site}${settings.decoder}/`;
const bridge = (name, script) => async (order) =>
  (await (bridges[name] ??= import(script))).obey(order, (news) => tell("bridge", [name, news]), decoderUrl);

let { language } = firstScreen;
let hasStopped = false;
async function stop(cause, detail) {
  if (hasStopped) return;
  hasStopped = true;
  for (const loading of Object.values(bridges)) loading.then((script) => script.closeAll());
  worker.terminate();
  removeFlutter();
  keepAwake(false);
  cause = await cause;
  firstScreen.stop(cause, cause === "unknown" ? detail : "");
}

function failed(error) {
  console.error(`${error.name}: ${error.message}`);
  stop(causeOf(error, site), error.message?.trim().split("\n").at(-1));
}

// Calls back once a table is open and nobody has touched the screen for a while.
function afterLull(then) {
  let timer;
  const wait = () => (clearTimeout(timer), (timer = setTimeout(look, LULL_MS)));
  function look() {
    if (document.hidden || !location.hash) return wait();
    removeEventListener("pointerup", wait, true);
    then();
  }
  addEventListener("pointerup", wait, true);
  wait();
}

const notKept = (error) => console.warn(`Not kept for offline use: ${error.message}`);

// Only after the first screen, so that opening has the network to itself.
async function keepForOffline() {
  const script = `${site}service-worker.js?renderer=${await flutter}&language=${language}`;
  await navigator.serviceWorker?.register(script, { updateViaCache: "none" });
  // An installed app may ask that its games are never cleared to make room.
  if (matchMedia("(display-mode: standalone)").matches) await navigator.storage?.persist?.();
}

const worker = new Worker(`${appUrl}worker.js`, { type: "module" });
const tell = (name, value) => worker.postMessage({ name, value });
const route = location.hash.slice(1);
const showRoute = takeOverHistory({ onBack: () => tell("back"), onLink: (to) => tell("link", to) });

// Ahead of Flutter, so that Python knows of the touch when its tap comes.
addEventListener("pointerup", (up) => tell("touch", [up.clientX, up.clientY, up.timeStamp / 1000]), true);
followKeyboard();
watchCopying();
let pythonIsReady, hasDrawn;
const drawn = new Promise((resolve) => (hasDrawn = resolve));
const python = new Promise((resolve) => (pythonIsReady = resolve));
const client = joinFlutter({
  onConnect: () => (progress.step(), python),
  send: (data) => worker.postMessage(data, [data.buffer]),
  onRestart: () => tell("resend"),
});
const fromPython = {
  bytes: ([url, count]) => progress.bytes(url, count),
  step: progress.step,
  ready: pythonIsReady,
  drawn: () => {
    hasDrawn();
    requestAnimationFrame(progress.done);
    keepForOffline().catch(notKept);
  },
  language: ({ code, isChosen }) => {
    firstScreen.useLanguage((language = code), isChosen);
    if (isChosen) drawn.then(keepForOffline).catch(notKept);
  },
  route: showRoute,
  alarm,
  awake: keepAwake,
  camera: bridge("camera", "./scanner.js"),
  peer: bridge("peer", "./peers.js"),
  scores: firstScreen.keepScores,
  didCopy: async (port) => port.postMessage(await didCopy()),
  whenDrawn: (port) => drawn.then(() => port.postMessage(true)),
  lull: (port) => afterLull(() => port.postMessage(true)),
  resending: () => (client.resume(), requestAnimationFrame(progress.done)),
  spare: keepSpare,
  shelf: inNewWorker,
  replaced: () => stop("replaced"),
  failed,
};
worker.onmessage = ({ data }) =>
  data instanceof Uint8Array ? client.receive(data) : fromPython[data.name](data.value);
// It has no message if a script of the worker's did not come.
worker.onerror = ({ message }) => failed({ name: message ? "Error" : "DownloadError", message });
// Flutter would apply the browser's text size inside every fixed button too, cutting words off.
const textScale = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
document.documentElement.style.setProperty("font-size", "16px", "important");
const { app: build, hasRelay, isCompiled } = settings;
const canScan = Boolean(navigator.mediaDevices && (decoderUrl || globalThis.BarcodeDetector));
const hasWebRtc = Boolean(globalThis.RTCPeerConnection);
const { maxTouchPoints } = navigator;
// Every browser on an iPhone is Safari inside. It spares an app on the Home Screen.
const clearsStorage = navigator.vendor.startsWith("Apple") && !navigator.standalone;
const device = { textScale, canScan, hasWebRtc, maxTouchPoints, canVibrate, clearsStorage, language };
tell("start", { site, engineUrl, build, hasRelay, isCompiled, route, spares: readSpares(), ...device });
whenAnotherTabSaves(() => stop("replaced"));

// Safari brings a page back from its cache with Flutter no longer drawing.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const download = countingFetch(progress.bytes);
const started = new Map();
function fetchFlutter() {
  for (const [url] of sizesOf(likelyRenderer)) {
    // A script can't be counted as it comes, only when it is there.
    if (url.endsWith(".js")) onFirstFrame(() => progress.bytes(url));
    else started.set(url, download(url)).get(url).catch(failed);
  }
}
const fonts = { url: `${site}${settings.fonts}/`, files: settings.fallbacks };
let contextLoss = whenContextIsLost();
// Python takes longer to start, so it has the network first, and starts while Flutter comes.
const isFirstVisit = performance.getEntriesByName(import.meta.url)[0]?.transferSize > 0;
const pythonUrls = sizesOf("python").map(([url]) => url);
const fluttersTurn = isFirstVisit && progress.nearlyThere(pythonUrls, OVERLAP_MS);
const flutter = Promise.resolve(fluttersTurn)
  .then(fetchFlutter)
  .then(() => startFlutter({ engineUrl, appUrl, fonts, started }));

// Python runs on meanwhile, so the same screen comes back, even with the host out of reach.
async function replaceFlutterWhenLost() {
  await Promise.all([flutter, drawn]);
  for (;;) {
    await contextLoss;
    if (hasStopped) return;
    const wasExposed = hasExposedControls();
    client.pause();
    removeFlutter();
    firstScreen.show("wait");
    await whenVisible();
    contextLoss = whenContextIsLost();
    await startFlutter({ engineUrl, appUrl, fonts, started });
    if (wasExposed) exposeControls();
  }
}
replaceFlutterWhenLost().catch(failed);
