// A tap starts a ripple, and Python's answer comes a moment later. If the ripple's frame were
// being drawn by then, the answer would wait for it. So that frame waits for the answer.

const MAX_WAIT_MS = 100;

export function joinFrames() {
  const request = requestAnimationFrame.bind(window);
  let liftedAt = -Infinity;
  let answer;
  let answered = () => {};
  let isUnshown = false;
  let held;
  addEventListener("pointerup", () => (liftedAt = performance.now()), true);

  // It has missed its turn, so it is drawn at once. The browser's next frame only shows it:
  // drawing more of the ripple in that one would hold it up.
  function drawLate(draw, time) {
    if (!isUnshown) request(() => setTimeout(() => (isUnshown = false)));
    isUnshown = true;
    draw(time);
  }

  function inTurn(draw) {
    return request((time) => {
      if (held) held.then(() => inTurn(draw));
      else if (answer) answer.then(() => drawLate(draw, time));
      else if (isUnshown) inTurn(draw);
      else draw(time);
    });
  }
  window.requestAnimationFrame = inTurn;

  return {
    // The next frame is still drawn, because the first of its kind is slow and best done early.
    holdUntil: (done) => request(() => request(() => (held = done.then(() => (held = undefined))))),
    sent() {
      if (answer || performance.now() - liftedAt > MAX_WAIT_MS) return;
      answer = new Promise((resolve) => {
        const late = setTimeout(() => answered(), MAX_WAIT_MS);
        answered = () => {
          clearTimeout(late);
          answer = undefined;
          // Flutter takes the answer in first.
          setTimeout(resolve);
        };
      });
    },
    answered: () => answered(),
  };
}
