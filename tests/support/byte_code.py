"""The byte code that a device makes for itself when its host sends source."""

HAS_BYTE_CODE = """() => new Promise((resolve) => {
  indexedDB.open("table-companion-byte-code").onsuccess = ({ target: { result } }) => {
    const counting = result.transaction("builds").objectStore("builds").count();
    counting.onsuccess = () => resolve(counting.result);
  };
})"""


def wait_for_byte_code(page):
    for _ in range(600):
        if page.evaluate(HAS_BYTE_CODE):
            return
        page.wait_for_timeout(500)
    raise AssertionError("the device kept no byte code")
