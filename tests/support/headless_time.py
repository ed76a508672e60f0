"""Programs that each have an event loop and clocks of their own, run in turn on virtual time."""

import asyncio
import contextvars
import io
import logging
import selectors
import time
import traceback
from contextlib import contextmanager, redirect_stderr

from companion.words import ENGLISH, language, speaking

TURN_SECONDS = 0.0001
"""What a turn of the loops costs, so that time passes even for a program that never waits."""
_REAL_TIME, _REAL_MONOTONIC = time.time, time.monotonic


class _NoSockets(selectors.SelectSelector):
    def select(self, timeout=None):
        return []


class Program(asyncio.BaseEventLoop):
    """One run of the host, or one load of a phone's page."""

    def __init__(self, timeline, skew=0.0):
        super().__init__()
        self.timeline, self.skew, self.is_frozen = timeline, skew, False
        self._selector, self._uptime, self._tasks = _NoSockets(), 0.0, []
        self._last_post, self.language = 0.0, ENGLISH
        self.set_exception_handler(self._report)
        timeline.programs.append(self)

    def time(self):
        return self._uptime

    def time_of_day(self):
        return self.timeline.began + self.timeline.elapsed + self.skew

    def create_task(self, job, **options):
        self._tasks.append(task := super().create_task(job, **options))
        return task

    def post(self, call, *arguments, after=0.0):
        """Call it as a browser calls a socket's handler: with nothing in its context."""
        if not self.is_closed():
            # Timers that are due together run in any order, and a socket's messages must not.
            self._last_post = max(self._last_post + 1e-6, self._uptime + after)
            self.call_at(self._last_post, call, *arguments, context=contextvars.Context())

    def seconds_idle(self):
        if self._ready:
            return 0.0
        return self._scheduled[0].when() - self._uptime if self._scheduled else float("inf")

    def age(self, seconds):
        self._uptime += seconds

    def take_turn(self):
        self.stop()
        # Real phones have a Python each, and so a language each.
        with speaking(self.language):
            self.run_forever()
            self.language = language()

    def report_failed_tasks(self):
        """asyncio would wait until a task is collected, which one that is still held never is."""
        for task in self._tasks:
            if task.done() and task._log_traceback:
                self._report(self, {"message": "A task failed", "exception": task.exception()})
        self._tasks = [task for task in self._tasks if not task.done()]

    def kill(self):
        """Cut it off from its disk and its sockets first: its `finally` blocks still run."""
        self.timeline.programs.remove(self)
        with self.timeline.in_charge():
            while tasks := asyncio.all_tasks(self):
                for task in tasks:
                    task.cancel()
                self.take_turn()
            self.report_failed_tasks()
        self.close()

    def _report(self, loop, details):
        error = details.get("exception")
        lines = traceback.format_exception(error) if error else []
        self.timeline.errors.append("".join([details["message"], "\n", *lines]))

    def _process_events(self, events):
        pass

    def _write_to_self(self):
        pass


class Timeline:
    def __init__(self):
        self.began, self.elapsed = time.time(), 0.0
        self.programs, self.errors = [], []

    def run(self, seconds):
        end = self.elapsed + seconds
        with self.in_charge():
            while self.elapsed < end:
                awake = [program for program in self.programs if not program.is_frozen]
                for program in awake:
                    if program.seconds_idle() <= 0:
                        program.take_turn()
                idle = min([end - self.elapsed, *(program.seconds_idle() for program in awake)])
                step = max(idle, TURN_SECONDS)
                self.elapsed += step
                for program in awake:
                    program.age(step)
            for program in self.programs:
                program.report_failed_tasks()

    @contextmanager
    def in_charge(self):
        """Stands in for the clocks and for Playwright's loop, and collects what is logged."""
        outer, printed = asyncio._get_running_loop(), io.StringIO()
        handler = logging.StreamHandler(printed)
        handler.setLevel(logging.ERROR)
        logging.root.addHandler(handler)
        asyncio._set_running_loop(None)
        time.time, time.monotonic = _time_of_day, _uptime
        try:
            with redirect_stderr(printed):
                yield
        finally:
            time.time, time.monotonic = _REAL_TIME, _REAL_MONOTONIC
            asyncio._set_running_loop(outer)
            logging.root.removeHandler(handler)
            if printed.getvalue():
                self.errors.append(printed.getvalue())


# A module that is first imported during a turn may keep these, so they serve any later caller.
def _time_of_day():
    loop = asyncio._get_running_loop()
    return loop.time_of_day() if isinstance(loop, Program) else _REAL_TIME()


def _uptime():
    loop = asyncio._get_running_loop()
    return loop.time() if isinstance(loop, Program) else _REAL_MONOTONIC()
