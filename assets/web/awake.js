// Keeps the screen on. Over plain http there is no wake lock, but a playing video does the same.

const { engine } = JSON.parse(document.getElementById("settings").textContent);
let wantsAwake = false;

function withWakeLock() {
  let turn = Promise.resolve();
  // One at a time, so that a lock that is granted late is still let go.
  return () => {
    turn = turn
      .then(async (lock) => {
        if (wantsAwake && lock?.released === false) return lock;
        await lock?.release();
        return wantsAwake ? navigator.wakeLock.request("screen") : undefined;
      })
      .catch(() => {});
  };
}

// A stream of one frame: it has no sound, and there is nothing to decode.
function withStillVideo() {
  let video;
  return () => {
    if (!wantsAwake) return void (video?.remove(), (video = undefined));
    if (!video) {
      const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
      const pen = canvas.getContext("2d");
      video = document.createElement("video");
      Object.assign(video, { muted: true, playsInline: true, ariaHidden: "true" });
      video.srcObject = canvas.captureStream();
      // It counts only if it is on the screen, and fills enough of it.
      video.style = "position:fixed;inset:0;width:100%;height:100%;opacity:0;pointer-events:none";
      document.body.prepend(video);
      pen.fillRect(0, 0, 2, 2);
    }
    if (video.paused) video.play().catch(() => {});
  };
}

// Safari wants a video with a sound track, started by a tap. Flet's client comes with one.
function withNoSleep() {
  let script;
  let isOn = false;
  return () => {
    if (wantsAwake && !script) {
      script = Object.assign(document.createElement("script"), { src: `${engine}/no_sleep.js` });
      document.head.append(script);
    }
    if (globalThis.Wakelock && (wantsAwake || isOn)) Wakelock.toggle((isOn = wantsAwake)).catch(() => {});
  };
}

const isSafari = navigator.vendor.startsWith("Apple");
const apply = navigator.wakeLock ? withWakeLock() : isSafari ? withNoSleep() : withStillVideo();
// A browser lets go when the page is hidden, and may refuse until there is a tap.
document.addEventListener("visibilitychange", apply);
addEventListener("pointerup", apply, true);

export function keepAwake(isOn) {
  wantsAwake = isOn;
  apply();
}
