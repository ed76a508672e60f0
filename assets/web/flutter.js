// All that the page knows of Flet's Flutter client from the inside. See docs/upgrading.md.
import { answerFetches, downloaded } from "./downloads.js";
import { joinFrames } from "./tap-timing.js";

const WASM_GC = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0]);
const CANNOT_START = ["CompileError", "LinkError", "RangeError", "DownloadError"];
const TAKING_IN_A_FONT_MS = 300;
const BUILDS = {
  skwasm: {
    compileTarget: "dart2wasm",
    mainWasmPath: "main.dart.wasm",
    jsSupportRuntimePath: "main.dart.mjs.js",
  },
  canvaskit: { compileTarget: "dart2js", mainJsPath: "main.dart.js" },
};

// Flutter runs its WebAssembly build in Chrome and its kin only. The light one borrows their
// line breaking.
export const likelyRenderer =
  navigator.vendor === "Google Inc." && Intl.v8BreakIterator && WebAssembly.validate(WASM_GC)
    ? "skwasm"
    : "canvaskit";

// The fonts that may have come before the service worker did. It keeps what is fetched through it.
const fetchedFonts = new Set();
navigator.serviceWorker?.addEventListener("controllerchange", () =>
  fetchedFonts.forEach((url) => fetch(url).catch(() => {})),
);

// Flutter asks for a Noto font when a name has a letter that ours lack.
function fontAnswers({ url, files }, anyFont) {
  const given = new Set();
  let chineseIsComing;
  const get = (file, fetchAsUsual) => (fetchedFonts.add(url + file), fetchAsUsual(url + file));

  function chinese(fetchAsUsual) {
    const response = get("chinese.otf", fetchAsUsual);
    const pause = () => new Promise((resolve) => setTimeout(resolve, TAKING_IN_A_FONT_MS));
    const whole = response.then((font) => font.clone().blob());
    chineseIsComing = whole.then(pause, pause).then(() => (chineseIsComing = undefined));
    return response;
  }

  function fallback(address, fetchAsUsual) {
    // Flet draws without waiting for a font. Once refused, Flutter asks only for what it still lacks.
    if (chineseIsComing) return chineseIsComing.then(() => new Response(null, { status: 503 }));
    let file = files[address.split("/")[0]];
    // A folder has one file for each slice, named as in companion/site/fonts.py.
    if (file?.endsWith("/")) file += `${address.replace(".woff2", "").slice(-12).toLowerCase()}.otf`;
    // It asks for one font in many slices, and for a missing one again and again. Any font in
    // answer stops that.
    if (!file || given.has(file)) return fetchAsUsual(anyFont);
    given.add(file);
    const without = () => (given.delete(file), fetchAsUsual(anyFont));
    return get(file, fetchAsUsual).then((font) => (font.ok ? font : without()), without);
  }

  return { chinese, fallback };
}

// The client starts once `onConnect` resolves, and its messages go to `send`.
// After `pause`, the next client's greeting goes to `onRestart` instead, because Python would
// answer it with a new session. That client then hears nothing until `resume`.
export function joinFlutter({ onConnect, send, onRestart }) {
  const frames = joinFrames();
  let receive;
  let state = "joined";
  globalThis.jsConnect = async (_app, _args, onMessage) => {
    receive = onMessage;
    if (state === "paused") state = "greeting";
    const ready = onConnect();
    // Meanwhile the client would spin a wheel behind the opening screen.
    frames.holdUntil(ready);
    await ready;
  };
  globalThis.jsSend = async (_app, data) => {
    if (state === "joined") (frames.sent(), send(data));
    else if (state === "greeting") ((state = "waiting"), onRestart());
  };
  globalThis.jsDisconnect = async () => {};
  return {
    receive: (data) => state === "joined" && (receive(data), frames.answered()),
    pause: () => (state = "paused"),
    resume: () => (state = "joined"),
  };
}

export const onFirstFrame = (listener) => addEventListener("flutter-first-frame", listener);
export const removeFlutter = () =>
  document.querySelectorAll("flutter-view, flt-semantics-placeholder").forEach((each) => each.remove());
export const isFlutterButton = (element) => element?.matches("flt-semantics[role=button]");
export const controls = () =>
  [...document.querySelectorAll("flt-semantics[role=button], flt-semantics :is(input, textarea)")].filter(
    (element) => element.tabIndex >= 0,
  );

export const hasExposedControls = () => !document.querySelector("flt-semantics-placeholder");

// Flutter makes an element for each control only on request. This returns their parent.
export function exposeControls() {
  document.querySelector("flt-semantics-placeholder")?.click();
  return document.querySelector("flt-semantics-host");
}

// `started` holds downloads that are under way. It resolves to the renderer that was used.
export async function startFlutter({ engineUrl, appUrl, fonts, started }) {
  const fallbackUrl = `${engineUrl}fallback/`;
  const { chinese, fallback } = fontAnswers(fonts, `${engineUrl}assets/fonts/roboto.woff2`);
  answerFetches((url, fetchAsUsual) => {
    if (url.startsWith(fallbackUrl))
      return fallback(url.slice(fallbackUrl.length), fetchAsUsual);
    if (url.endsWith("fonts/chinese.otf")) return chinese(fetchAsUsual);
    const isIcons = url.endsWith("/icons.otf");
    if (isIcons) url = `${appUrl}icons.otf`;
    const response = started.get(url);
    started.delete(url);
    return response ?? (isIcons || url.endsWith(".wasm") ? downloaded(fetchAsUsual(url)) : undefined);
  });

  // The client asks a CDN for a Rive script, which nothing here needs.
  const append = document.body.append.bind(document.body);
  document.body.append = (...all) => append(...all.filter((n) => !n.src?.includes("@rive-app")));

  // Over plain http there is no ImageDecoder, so the loader would take a renderer with decoders
  // of its own. All our pictures are SVG, which needs none.
  const lacksDecoder = !globalThis.ImageDecoder;
  globalThis.ImageDecoder ??= class {};
  await downloaded(import(`${engineUrl}flutter.js`));
  if (lacksDecoder) delete globalThis.ImageDecoder;

  const config = {
    entrypointBaseUrl: engineUrl,
    // Flutter escapes this one itself.
    assetBase: decodeURI(engineUrl),
    canvasKitBaseUrl: `${engineUrl}canvaskit/`,
    canvasKitVariant: "full",
    fontFallbackBaseUrl: fallbackUrl,
    suppressMultithreadingWarning: true,
  };
  // The WebAssembly build does not start unless `multiView` is set.
  globalThis.flet = { pyodide: true, multiView: false, routeUrlStrategy: "hash" };
  // Without WebGL the loader passes over the first.
  const renderers = [...new Set([likelyRenderer, "canvaskit"])];
  _flutter.buildConfig = { builds: renderers.map((renderer) => ({ renderer, ...BUILDS[renderer] })) };
  const entry = await new Promise((resolve, reject) => {
    const failed = ({ target: { src } }) =>
      src?.startsWith(engineUrl) && reject({ name: "DownloadError", message: src });
    addEventListener("error", failed, true);
    // The loader leaves a renderer that can't start to this.
    onunhandledrejection = ({ reason }) => CANNOT_START.includes(reason?.name) && reject(reason);
    _flutter.loader.load({ config, onEntrypointLoaded: resolve }).catch(reject);
    globalThis.flutterCanvasKitLoaded?.catch(reject);
  });
  await (await entry.initializeEngine(config)).runApp();
  return globalThis.flutterCanvasKit ? "canvaskit" : "skwasm";
}
