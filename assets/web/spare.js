// What the page does for a shelf that fails: see companion/storage/keeping_shelf.py and shelf.js.

const PREFIX = "table-companion spare ";

export function readSpares() {
  try {
    const kept = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return JSON.stringify(Object.fromEntries(kept.map(([key, text]) => [key.slice(PREFIX.length), text])));
  } catch {
    return "{}";
  }
}

export function keepSpare([port, name, text]) {
  try {
    if (typeof text === "string") localStorage.setItem(PREFIX + name, text);
    else localStorage.removeItem(PREFIX + name);
    port.postMessage(true);
  } catch {
    port.postMessage(false);
  }
}

// With storage full, two tabs can't agree on an owner there.
export const whenAnotherTabSaves = (then) =>
  addEventListener("storage", ({ key, newValue }) => key?.startsWith(PREFIX) && newValue && then());

// A worker that another worker starts would inherit its lost connection.
export function inNewWorker([port, order]) {
  const worker = new Worker(new URL("shelf.js", import.meta.url), { type: "module", name: "shelf" });
  worker.onmessage = worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
    port.postMessage(event.data);
  };
  worker.postMessage(order);
}
