// Starts Python in a worker and Flutter on the page, side by side, and joins them.
import { keepAwake } from "./awake.js";
import { countingFetch } from "./downloads.js";
import { joinFlutter, likelyRenderer, onFirstFrame, removeFlutter, startFlutter } from "./flutter.js";
import { followKeyboard } from "./keyboard.js";
import { takeOverHistory } from "./navigation.js";
import { showProgress, showStopped } from "./opening.js";
import { alarm } from "./alarm.js";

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

function stopWith(words, action) {
  for (const loading of Object.values(bridges)) loading.then((script) => script.closeAll());
  worker.terminate();
  removeFlutter();
  keepAwake(false);
  showStopped(words, action);
}

function failed(cause) {
  console.error(cause);
  const question = settings.hasRelay ? "on the table's Wi-Fi" : "online";
  stopWith(`The app could not start. Is this phone ${question}?`, "Try again");
}

// Only after the first screen, so that opening has the network to itself.
async function keepForOffline() {
  const script = `${site}service-worker.js?renderer=${await flutter}`;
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
let pythonIsReady;
const python = new Promise((resolve) => (pythonIsReady = resolve));
const toFlutter = joinFlutter({
  onConnect: () => (progress.step(), python),
  send: (data) => worker.postMessage(data, [data.buffer]),
});
const fromPython = {
  bytes: ([url, count]) => progress.bytes(url, count),
  step: progress.step,
  ready: pythonIsReady,
  drawn: () => {
    requestAnimationFrame(progress.done);
    keepForOffline().catch((error) => console.warn(`Not kept for offline use: ${error.message}`));
  },
  route: showRoute,
  alarm,
  awake: keepAwake,
  camera: bridge("camera", "./scanner.js"),
  peer: bridge("peer", "./peers.js"),
  replaced: () => stopWith("The app is open in another tab now.", "Use it here"),
  failed,
};
worker.onmessage = ({ data }) =>
  data instanceof Uint8Array ? toFlutter(data) : fromPython[data.name](data.value);
worker.onerror = (event) => failed(event.message);
// Flutter would apply the browser's text size inside every fixed button too, cutting words off.
const textScale = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
document.documentElement.style.setProperty("font-size", "16px", "important");
const { app: build, hasRelay, isCompiled } = settings;
const canScan = Boolean(navigator.mediaDevices && (decoderUrl || globalThis.BarcodeDetector));
const hasWebRtc = Boolean(globalThis.RTCPeerConnection);
tell("start", { canScan, hasWebRtc, site, engineUrl, build, hasRelay, isCompiled, route, textScale });

// Safari brings a page back from its cache with Flutter no longer drawing.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const download = countingFetch(progress.bytes);
const started = new Map();
for (const [url] of sizesOf(likelyRenderer)) {
  // A script can't be counted as it comes, only when it is there.
  if (url.endsWith(".js")) onFirstFrame(() => progress.bytes(url));
  else started.set(url, download(url)).get(url).catch(failed);
}
const fonts = { url: `${site}${settings.fonts}/`, files: settings.fallbacks };
const flutter = startFlutter({ engineUrl, appUrl, fonts, started });
flutter.catch(failed);
