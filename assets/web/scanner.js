// The camera, for companion/browser/camera.py. Flutter can't show video, so it lies over the page.

const PAUSE_MS = 120;
const SIZE = { width: { ideal: 1920 }, height: { ideal: 1080 } };
const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
video.ariaHidden = "true";
video.style.cssText = "position:fixed;z-index:7;object-fit:cover;border-radius:14px;pointer-events:none";
let scan;
let decoder;

async function loadDetector() {
  if (!(await BarcodeDetector.getSupportedFormats()).includes("qr_code")) return;
  const detector = new BarcodeDetector({ formats: ["qr_code"] });
  return async () => (await detector.detect(video)).map((code) => code.rawValue);
}

async function loadDecoder(url) {
  if (!url) throw new Error("this site was built with no decoder");
  // Fetched here, or it would ask a CDN.
  const response = await fetch(`${url}zxing_reader.wasm`);
  if (!response.ok) throw new Error(`${response.status} for the decoder`);
  const overrides = { wasmBinary: await response.arrayBuffer(), locateFile: (name) => url + name };
  const zxing = await import(`${url}reader/index.js`);
  await zxing.prepareZXingModule({ overrides, fireImmediately: true });
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  return async () => {
    [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
    pen.drawImage(video, 0, 0);
    const picture = pen.getImageData(0, 0, canvas.width, canvas.height);
    return (await zxing.readBarcodes(picture, { formats: ["QRCode"] })).map((code) => code.text);
  };
}

async function start(decoderUrl, report) {
  const mine = (scan = new AbortController()).signal;
  const failed = (fault) => mine.aborted || (stop(), report("failed", fault));
  decoder ??= loadDecoder(decoderUrl).catch(() => (decoder = undefined));
  // Android's own may say that it reads QR codes and never find one, so the two take turns.
  const readers = [];
  const loading = [loadDetector().catch(() => {}), decoder].map(async (coming) => {
    const read = await coming;
    if (read) readers.push(read);
  });
  let stream;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", ...SIZE } });
  } catch (error) {
    return failed(error.name === "NotAllowedError" ? "refused" : "missing");
  }
  const release = () => stream.getTracks().forEach((track) => track.stop());
  if (mine.aborted) return release();
  mine.addEventListener("abort", release);
  stream.getVideoTracks()[0].onended = () => failed("missing");
  video.srcObject = stream;
  document.body.append(video);
  video.play().catch(() => {});
  Promise.all(loading).then(() => readers.length || failed("no decoder"));
  const seen = new Set();
  for (let turn = 0; !mine.aborted; turn++) {
    const decode = readers[turn % readers.length] ?? (async () => []);
    // Until the first frame comes there is nothing to decode.
    for (const text of await decode().catch(() => []))
      if (!mine.aborted && !seen.has(text)) seen.add(text), report("read", text);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}

function stop() {
  scan?.abort();
  video.srcObject = null;
  video.remove();
}

export function obey({ order, box }, tell, decoderUrl) {
  if (order === "place") for (const side in box) video.style[side] = `${box[side]}px`;
  else stop();
  if (order === "start") start(decoderUrl, (...news) => tell(JSON.stringify(news)));
}

export const closeAll = stop;
