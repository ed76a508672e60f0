// A phone takes WebGL away from a page in the background, and Flutter never draws again
// (flutter #190192). The page then starts another Flutter, so the old one must be made deaf.
import { onFirstFrame } from "./flutter.js";

const listen = EventTarget.prototype.addEventListener;
const isShared = (target) =>
  [window, document, visualViewport].includes(target) || target instanceof MediaQueryList;

// Call it just before Flutter starts. It resolves when that Flutter has lost its context.
export function whenContextIsLost() {
  const shared = [];
  let isStarting = true;
  onFirstFrame(() => (isStarting = false));

  return new Promise((resolve) => {
    function lost() {
      for (const [target, ...rest] of shared.splice(0)) target.removeEventListener(...rest);
      resolve();
    }
    EventTarget.prototype.addEventListener = function (type, listener, options) {
      const target = this ?? window;
      if (type === "webglcontextlost") return listen.call(target, type, lost);
      if (isStarting && isShared(target)) shared.push([target, type, listener, options]);
      return listen.call(target, type, listener, options);
    };
  });
}

export const whenVisible = () =>
  new Promise((resolve) =>
    document.hidden ? listen.call(document, "visibilitychange", resolve, { once: true }) : resolve(),
  );
