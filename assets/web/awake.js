// Keeps the screen on. Over plain http there is no wake lock, but a playing video does the same.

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

// A stream of one frame: it has no sound to stop the owner's music, and nothing to decode.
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

// Before iOS 18.4, an app on the Home Screen is granted a lock that does nothing.
const needsVideo = !navigator.wakeLock || navigator.standalone;
const means = [navigator.wakeLock && withWakeLock(), needsVideo && withStillVideo()].filter(Boolean);
const apply = () => means.forEach((each) => each());
// A browser lets go when the page is hidden, and may refuse until there is a tap.
document.addEventListener("visibilitychange", apply);
addEventListener("pointerup", apply, true);

export function keepAwake(isOn) {
  wantsAwake = isOn;
  apply();
}
