from collections.abc import Mapping
from types import SimpleNamespace

import pytest
import torch

from ml_worker import threads
from ml_worker.threads import ThreadChooser

IDLE = {1: 0.4, 2: 0.22, 4: 0.12}
BUSY = {1: 0.4, 2: 2.0, 4: 4.0}


class Machine:
    """A made-up clock, on which a step's time depends on the threads that torch was given."""

    def __init__(self) -> None:
        self.now = 0.0
        self.chooser = ThreadChooser(4)

    def mean_step(self, seconds_by_threads: Mapping[int, float], steps: int, seconds_left: float = 1e9) -> float:
        started = self.now
        for _ in range(steps):
            with self.chooser.timed(seconds_left):
                self.now += seconds_by_threads[torch.get_num_threads()]
        return (self.now - started) / steps


@pytest.fixture
def machine(monkeypatch: pytest.MonkeyPatch) -> Machine:
    machine = Machine()
    monkeypatch.setattr(threads, "time", SimpleNamespace(time=lambda: machine.now))
    return machine


def test_work_follows_the_machine_from_idle_to_busy_and_back(machine: Machine) -> None:
    before = torch.get_num_threads()
    for state in (IDLE, BUSY, IDLE):
        machine.mean_step(state, 400)
        assert machine.mean_step(state, 1000) < 1.1 * min(state.values())
    assert torch.get_num_threads() == before


def test_a_slow_count_is_not_retried_near_the_deadline(machine: Machine) -> None:
    machine.mean_step(BUSY, 10)
    assert machine.mean_step(BUSY, 1000, seconds_left=5) == pytest.approx(BUSY[1])
