"""What a device makes for itself to start sooner: byte code, and a snapshot of Python's memory."""

# `work` gets the store, and returns a request.
_IN_STORE = """(name, work) => new Promise((resolve) => {
  indexedDB.open("table-companion-byte-code").onsuccess = ({ target: { result } }) => {
    const transaction = result.transaction(name, "readwrite");
    const request = work(transaction.objectStore(name));
    transaction.oncomplete = () => (result.close(), resolve(request.result));
  };
})"""
HAS_BYTE_CODE = f"() => ({_IN_STORE})('builds', (store) => store.count())"
SNAPSHOT_BYTES = f"""async () => (await ({_IN_STORE})("snapshots", (store) => store.getAll()))
  .find((kept) => kept.memory)?.memory.length ?? 0"""
DAMAGE_SNAPSHOT = f"""() => ({_IN_STORE})("snapshots", (store) => {{
  store.openCursor().onsuccess = ({{ target: {{ result: cursor }} }}) =>
    cursor.update({{ ...cursor.value, memory: cursor.value.memory.fill(255, 1 << 16) }});
  return {{}};
}})"""


def _wait_for(page, script, what):
    for _ in range(600):
        if page.evaluate(script):
            return
        page.wait_for_timeout(500)
    raise AssertionError(f"the device kept no {what}")


def wait_for_byte_code(page):
    _wait_for(page, HAS_BYTE_CODE, "byte code")


def wait_for_snapshot(page):
    """It is made at a table, once nobody has tapped for a while."""
    _wait_for(page, SNAPSHOT_BYTES, "snapshot")
