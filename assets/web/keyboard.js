// The keyboard's way round the buttons, and a ring round the one that it is on.
// Flutter's own tint is too faint, and hides under a card.
import { controls, exposeControls, isFlutterButton } from "./flutter.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LEAST_IN_A_GRID = 16;

const box = (element) => element.getBoundingClientRect();
// The rest of a name may change with its state, as in "Dog 7, crossed off".
const nameOf = (element) => (element.ariaLabel || element.textContent).split(",")[0];

// Tab stops once at a grid, such as the sheet: a long run of buttons of one size.
function stops() {
  const runs = [];
  for (const control of controls()) {
    const [last, { width, height }] = [runs.at(-1)?.[0], box(control)];
    const isAlike = last && Math.abs(box(last).width - width) + Math.abs(box(last).height - height) < 1;
    if (isAlike) runs.at(-1).push(control);
    else runs.push([control]);
  }
  return runs.flatMap((run) => (run.length < LEAST_IN_A_GRID ? run.map((one) => [one]) : [run]));
}

function nearest(from, [across, down]) {
  const middle = (element) => (({ x, y, width, height }) => [x + width / 2, y + height / 2])(box(element));
  const [x, y] = middle(from);
  const distance = (element) => {
    const [dx, dy] = middle(element).map((at, axis) => at - [x, y][axis]);
    const ahead = dx * across + dy * down;
    return ahead > 1 ? ahead + 3 * Math.abs(dx * down + dy * across) : Infinity;
  };
  const ahead = controls().filter((element) => distance(element) < Infinity);
  return ahead.sort((one, other) => distance(one) - distance(other))[0];
}

export function followKeyboard() {
  const ring = document.getElementById("focus");
  let isUsed = false;
  let visited = [];
  const lastVisited = (among) =>
    visited.map((name) => among.find((element) => nameOf(element) === name)).find(Boolean) ?? among[0];

  function draw() {
    const target = document.activeElement;
    ring.hidden = !(isUsed && isFlutterButton(target));
    if (ring.hidden) return;
    const { left, top, width, height } = target.getBoundingClientRect();
    for (const [side, px] of Object.entries({ left, top, width, height })) ring.style[side] = `${px}px`;
  }
  // A screen that changes takes the focus with it.
  const changes = new MutationObserver(() => {
    if (!controls().includes(document.activeElement)) lastVisited(controls())?.focus();
    draw();
  });

  function use(event) {
    const [{ key }, from] = [event, document.activeElement];
    if (key === "Tab") {
      isUsed = true;
      const host = exposeControls();
      if (host) changes.observe(host, { subtree: true, childList: true, attributes: true });
    }
    if (!isFlutterButton(from)) return;
    if (key !== "Escape") visited = [...new Set([nameOf(from), ...visited])].slice(0, 50);
    if (!(key === "Tab" || key in ARROWS)) return;
    const all = stops();
    const stop = all[all.findIndex((run) => run.includes(from)) + (event.shiftKey ? -1 : 1)];
    const next = key === "Tab" ? stop && lastVisited(stop) : nearest(from, ARROWS[key]);
    if (!next) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    next.focus();
  }
  addEventListener("keydown", use, true);
  addEventListener("pointerdown", () => ((isUsed = false), changes.disconnect(), draw()), true);
  for (const name of ["focusin", "focusout", "scroll"]) addEventListener(name, draw, true);
}
