// A ring round whatever the keyboard is on. Flutter's own tint is too faint, and hides under a card.
import { exposeControls, isFlutterButton } from "./flutter.js";

export function followKeyboard() {
  const ring = document.getElementById("focus");
  let isUsed = false;

  function draw() {
    const target = document.activeElement;
    ring.hidden = !(isUsed && isFlutterButton(target));
    if (ring.hidden) return;
    const { left, top, width, height } = target.getBoundingClientRect();
    for (const [side, px] of Object.entries({ left, top, width, height })) ring.style[side] = `${px}px`;
  }
  const changes = new MutationObserver(draw);

  function use({ key }) {
    if (key !== "Tab") return;
    isUsed = true;
    const host = exposeControls();
    if (host) changes.observe(host, { subtree: true, childList: true, attributes: true });
  }
  addEventListener("keydown", use, true);
  addEventListener("pointerdown", () => ((isUsed = false), changes.disconnect(), draw()), true);
  for (const name of ["focusin", "focusout", "scroll"]) addEventListener(name, draw, true);
}
