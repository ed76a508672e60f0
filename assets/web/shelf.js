// Named texts in IndexedDB, for companion/browser/shelf.py.
// Only the newest tab may write: each write checks, in its own transaction, who the owner is.

const OWNER = "owner";
const DAMAGED = ".damaged-";
const MAY_PASS = ["InvalidStateError", "UnknownError", "AbortError"];
const RETRY_AFTER_MS = [0, 300];

export const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function inWords(error) {
  if (error?.name === "QuotaExceededError") return new Error("its storage is full");
  if (error?.name === "SecurityError") return new Error("the browser refuses storage");
  return new Error(error?.message || "the browser refuses storage");
}

export function openShelf(onReplaced) {
  const me = crypto.getRandomValues(new Uint32Array(3)).join("-");
  let database;

  async function connect() {
    const request = indexedDB.open("table-companion", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("shelf");
      request.result.createObjectStore("tabs");
    };
    return done(request);
  }

  // A phone may close the database of a page that sleeps, without a word. So a failure is tried
  // again on a new connection. A transaction that failed has changed nothing.
  async function transact(mode, work, [pause, ...pauses] = RETRY_AFTER_MS) {
    const used = (database ??= connect());
    try {
      const transaction = (await used).transaction(["shelf", "tabs"], mode);
      const finished = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const stores = ["shelf", "tabs"].map((name) => transaction.objectStore(name));
      return (await Promise.all([work(...stores), finished]))[0];
    } catch (error) {
      if (database === used) database = undefined;
      used.then((opened) => opened.close(), () => {});
      if (pause === undefined || !MAY_PASS.includes(error?.name)) throw inWords(error);
      await new Promise((resolve) => setTimeout(resolve, pause));
      return transact(mode, work, pauses);
    }
  }

  let isOwner = false;
  const change = (work) =>
    transact("readwrite", async (shelf, tabs) => {
      const owner = isOwner && (await done(tabs.get(OWNER)));
      if (!owner) tabs.put(me, OWNER);
      else if (owner !== me) {
        onReplaced();
        throw new Error("the app is open in another tab");
      }
      return work(shelf);
    }).then(() => void (isOwner = true));

  const tabs = new BroadcastChannel("table-companion");
  tabs.onmessage = () => isOwner && change(() => {}).catch(() => {});
  // Owning comes before any read, so that what is read includes the older tab's last write.
  const owning = change(() => {}).then(() => tabs.postMessage("new tab"), () => {});
  const look = (work) => owning.then(() => transact("readonly", work));

  return {
    read: (name) => look((shelf) => done(shelf.get(name))),
    write: (name, text) => change((shelf) => void shelf.put(text, name)),
    remove: (name) => change((shelf) => void shelf.delete(name)),
    setAside: (name) =>
      change(async (shelf) => {
        shelf.add(await done(shelf.get(name)), `${name}${DAMAGED}${Date.now()}`);
        shelf.delete(name);
      }),
    names: async () =>
      (await look((shelf) => done(shelf.getAllKeys()))).filter((name) => !name.includes(DAMAGED)),
  };
}
