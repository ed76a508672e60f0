// Named texts in IndexedDB, for companion/browser/shelf.py.
// Only the newest tab may write: each write checks, in its own transaction, who the owner is.

const OWNER = "owner";
const DAMAGED = ".damaged-";
// The names of faults in companion/storage/faults.py.
const FULL = "FULL";
const REPLACED = "REPLACED";
const REFUSED = "REFUSED";
const MAY_PASS = ["InvalidStateError", "UnknownError", "AbortError"];
const RETRY_AFTER_MS = [0, 300];

export const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function causeOf(error) {
  if (error?.name === "QuotaExceededError") return FULL;
  return (error?.name !== "SecurityError" && error?.message) || REFUSED;
}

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
    if (pause === undefined || !MAY_PASS.includes(error?.name)) throw error;
    await new Promise((resolve) => setTimeout(resolve, pause));
    return transact(mode, work, pauses);
  }
}

const LOOKS = {
  read: (shelf, name) => done(shelf.get(name)),
  names: async (shelf) => (await done(shelf.getAllKeys())).filter((name) => !name.includes(DAMAGED)),
};
const CHANGES = {
  own: () => {},
  write: (shelf, name, text) => void shelf.put(text, name),
  remove: (shelf, name) => void shelf.delete(name),
  async setAside(shelf, name) {
    shelf.add(await done(shelf.get(name)), `${name}${DAMAGED}${Date.now()}`);
    shelf.delete(name);
  },
};

// The order and its outcome are plain data, so that another worker can carry it out.
function carryOut({ job, values, me, isOwner }) {
  async function change(shelf, tabs) {
    const owner = isOwner && (await done(tabs.get(OWNER)));
    if (!owner) tabs.put(me, OWNER);
    else if (owner !== me) throw new Error(REPLACED);
    return CHANGES[job](shelf, ...values);
  }
  const look = (shelf) => LOOKS[job](shelf, ...values);
  return (job in LOOKS ? transact("readonly", look) : transact("readwrite", change)).then(
    (value) => ({ value }),
    (error) => ({ cause: causeOf(error), isLost: MAY_PASS.includes(error?.name) }),
  );
}

if (self.name === "shelf") onmessage = async ({ data }) => postMessage(await carryOut(data));

export function openShelf(onReplaced, inNewWorker) {
  const me = crypto.getRandomValues(new Uint32Array(3)).join("-");
  let isOwner = false;
  let isLost = false;

  async function call(job, ...values) {
    const order = { job, values, me, isOwner };
    let outcome = isLost ? { cause: REFUSED, isLost } : await carryOut(order);
    // Once Safari has lost the connection, it can't make another in the same worker.
    if (outcome.isLost) {
      outcome = (await inNewWorker(order)) ?? outcome;
      isLost = !outcome.isLost;
    }
    if (outcome.cause === REPLACED) onReplaced();
    if (outcome.cause) throw new Error(outcome.cause);
    isOwner ||= job in CHANGES;
    return outcome.value;
  }

  const tabs = new BroadcastChannel("table-companion");
  tabs.onmessage = () => isOwner && call("own").catch(() => {});
  // Owning comes before any read, so that what is read includes the older tab's last write.
  const owning = call("own").then(() => tabs.postMessage("new tab"), () => {});
  return (job, ...values) => owning.then(() => call(job, ...values));
}
