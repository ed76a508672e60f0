"""What a name in another script costs a phone, in Chromium: `python -m benchmarks.fonts`."""

import tempfile

from benchmarks.speed_rig import Link
from tests.support.host import HostProcess
from tests.support.phone import Phone, chromium
from tests.support.shady_table import open_table

NAMES = {
    "Chinese": "王小明",
    "Japanese": "佐藤さくら",
    "Korean": "김민준",
    "Hindi": "प्रिया",
    "Arabic": "نور",
    "An emoji": "🦊",
}


def main() -> None:
    with tempfile.TemporaryDirectory() as data, HostProcess(data) as host, chromium() as browser:
        link = Link(host.port)
        print("| Name | Fonts fetched | KB |\n| --- | --- | --- |")
        for script, name in NAMES.items():
            # A new phone each time, so that no name gains from another's slices.
            phone = Phone(browser)
            open_table(phone.open(link.url), ["Ann"])
            asked, before = len(phone.requests), link.received
            phone.type("Name", name).tap("Add player").sees(f": {name}, no phone")
            phone.page.wait_for_timeout(2000)
            fonts = sum("/fonts-" in url for url in phone.requests[asked:])
            print(f"| {script}, {name} | {fonts} | {(link.received - before) / 1000:.0f} |")
            phone.close()


if __name__ == "__main__":
    main()
