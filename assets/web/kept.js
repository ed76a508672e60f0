// What a device makes for itself so that it starts sooner: "builds" of byte code, and "snapshots".
// It is a database of its own: losing it costs a slow start, and never a game.
import { done } from "./shelf.js";

const STORES = ["builds", "snapshots"];

async function withStore(name, work) {
  const request = indexedDB.open("table-companion-byte-code", 2);
  request.onupgradeneeded = ({ target: { result } }) => {
    for (const name of STORES)
      if (!result.objectStoreNames.contains(name)) result.createObjectStore(name);
  };
  const database = await done(request);
  try {
    const transaction = database.transaction(name, "readwrite");
    const finished = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
    return (await Promise.all([done(work(transaction.objectStore(name))), finished]))[0];
  } finally {
    database.close();
  }
}

// None of these fails: what can't be read is not there.
function keptIn(name) {
  const attempt = (work) => withStore(name, work).catch(() => {});
  return {
    has: (key) => attempt((store) => store.count(key)),
    read: (key) => attempt((store) => store.get(key)),
    add: (key, value) => attempt((store) => store.put(value, key)),
    remove: (key) => attempt((store) => store.delete(key)),
    replaceAll: (key, value) => attempt((store) => (store.clear(), store.put(value, key))),
    clear: () => attempt((store) => store.clear()),
  };
}

export const [builds, snapshots] = STORES.map(keptIn);
