// The opening screen's bar. first.js has the rest of that screen.

const screen = document.getElementById("opening");
const bar = screen.querySelector("progress");
const status = screen.querySelector("[role=status]");

// Bytes fill most of the bar. The rest is for starting Python, the app and Flutter.
const DOWNLOAD_SHARE = 0.7;
const STEPS = 4;

// `sizes` has the length of each large file.
export function showProgress(sizes) {
  const arrived = {};
  const sum = (counts) => Object.values(counts).reduce((total, count) => total + count, 0);
  let steps = 0;
  let onNews = () => {};
  function show() {
    const share = Math.min(1, sum(arrived) / sum(sizes));
    bar.value = DOWNLOAD_SHARE * share + ((1 - DOWNLOAD_SHARE) * steps) / STEPS;
    if (share === 1 && steps < STEPS && bar.isConnected)
      status.textContent = firstScreen.words("shuffling");
    onNews();
  }
  return {
    bytes: (url, count) => show((arrived[url] = count ?? sizes[url])),
    step: () => show(steps++),
    // Resolves once the rest of these files should take under `ms`, or Python has started anyway.
    nearlyThere(urls, ms) {
      const began = performance.now();
      const total = (counts) => sum(urls.map((url) => counts[url] ?? 0));
      const msLeft = () => (performance.now() - began) * (total(sizes) / total(arrived) - 1);
      return new Promise((resolve) => (onNews = () => (steps || msLeft() < ms) && resolve()));
    },
    done: () => bar.isConnected && screen.remove(),
  };
}
