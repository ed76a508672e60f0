from urllib.parse import urlsplit

import pytest

from tests.support.host import NAME, HostProcess
from tests.support.phone import Phone, chromium


def pytest_collection_modifyitems(items):
    for item in items:
        if "new_phone" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def host(tmp_path):
    with HostProcess(tmp_path / "host") as host:
        yield host


@pytest.fixture
def new_phone(browser, tmp_path):
    """Makes phones. Each must end with no error logged, and no request to any other host."""
    phones = []

    def make(*, makes_snapshot=False, **options):
        # Without the animations each tap costs a software renderer far fewer frames.
        phones.append(Phone(browser, reduced_motion="reduce", **options))
        return phones[-1] if makes_snapshot else phones[-1].make_no_snapshot()

    yield make
    for number, phone in enumerate(phones):
        if not phone.page.is_closed():
            phone.page.screenshot(path=tmp_path / f"phone-{number}.png")
        phone.close()
    for phone in phones:
        assert phone.errors == []
        asked = {urlsplit(url).hostname for url in phone.requests if not url.startswith("blob:")}
        assert len(asked) <= 1 and asked <= {NAME, "localhost", "127.0.0.1"}
