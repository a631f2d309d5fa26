"""Lets autosaves go first. Threads share one interpreter, so a save would take turns with every other request."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from waitress.channel import HTTPChannel
from waitress.task import ThreadedTaskDispatcher

SAVING_THREADS = 4
# A huge map, or a save that waits for a lock, holds no other request up for longer.
MOST_SECONDS_GIVEN = 0.1


@dataclass(frozen=True)
class _Task:
    service: Callable[[], None]
    cancel: Callable[[], None]


class Lanes(ThreadedTaskDispatcher):
    """Saves have threads of their own, and other requests do not start while one is under way."""

    def __init__(self, threads: int) -> None:
        super().__init__()
        self.set_thread_count(threads)
        self._lane = ThreadedTaskDispatcher()
        self._lane.set_thread_count(SAVING_THREADS)
        self._saves, self._changed = 0, threading.Condition()

    def add_task(self, task: HTTPChannel) -> None:
        request = task.requests[0]
        if request.command == "PUT" and request.path.endswith("/map"):
            self._count(1)
            self._lane.add_task(_Task(lambda: self._save(task), task.cancel))
        else:
            super().add_task(_Task(lambda: self._give_way(task), task.cancel))

    def _save(self, channel: HTTPChannel) -> None:
        try:
            channel.service()
        finally:
            self._count(-1)

    def _give_way(self, channel: HTTPChannel) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._saves, MOST_SECONDS_GIVEN)
        channel.service()

    def _count(self, change: int) -> None:
        with self._changed:
            self._saves += change
            if not self._saves:
                self._changed.notify_all()
