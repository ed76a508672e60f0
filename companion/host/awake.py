"""Keeps this computer from going to sleep in the middle of a game. Its screen may still go dark."""

import sys
from collections.abc import Callable
from contextlib import suppress

MAY_SLEEP = "This computer may go to sleep during a game. Turn sleep off in its settings."


def stay_awake(is_live: Callable[[], bool], has_stopped: Callable[[], bool]) -> None:
    """`has_stopped` waits a while before it answers. This needs a thread of its own."""
    while not has_stopped():
        if is_live():
            from wakepy import keep

            with keep.running(on_fail="pass") as mode:
                if not mode.active:
                    with suppress(OSError):
                        print(MAY_SLEEP, file=sys.stderr, flush=True)
                    return
                while is_live() and not has_stopped():
                    pass
