// A tap starts a ripple, and Python's answer comes a moment later. If the ripple's frame were
// being drawn by then, the answer would wait for it. So that frame waits for the answer.

const MAX_WAIT_MS = 100;

export function joinFrames() {
  const request = requestAnimationFrame.bind(window);
  let liftedAt = -Infinity;
  let answer;
  let answered = () => {};
  addEventListener("pointerup", () => (liftedAt = performance.now()), true);
  window.requestAnimationFrame = (draw) =>
    request((time) => (answer ? answer.then(() => request(draw)) : draw(time)));

  return {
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
