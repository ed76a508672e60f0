import doctest
import json
import re

from tests.support.host import TOP

PAGES = [TOP / "README.md", *sorted((TOP / "docs").glob("*.md"))]


def test_the_record_formats_example_runs():
    path = TOP / "docs/record-format.md"
    record = json.loads(re.search(r"```json\n(.*?)```", path.read_text("utf-8"), re.S)[1])
    result = doctest.testfile(str(path), module_relative=False, globs={"record": record})
    assert result.attempted and not result.failed


def test_every_link_and_picture_is_there():
    for page in PAGES:
        for target in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]+)', page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name} points at {target}"
