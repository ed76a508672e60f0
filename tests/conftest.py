import gc
import inspect

import pytest
from hypothesis import HealthCheck, settings

from tests.support.headless import Room
from tests.support.loops import run_async

# Seeded and quick: the same examples on every run, and no timing in a verdict.
settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=100,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_finish():
    # Each screen is thousands of objects, which would keep the search for cycles busy.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)


@pytest.fixture
def room():
    """Phones with no browser, and their host."""
    with Room() as room:
        yield room


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Lets a test be async."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    names = inspect.signature(pyfuncitem.obj).parameters
    run_async(pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in names}))
    return True
