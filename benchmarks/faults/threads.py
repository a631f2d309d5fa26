import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, as_completed
from contextlib import contextmanager
from random import Random

SEED = 0


@contextmanager
def side_by_side(*tasks: Callable[[Random], None]) -> Iterator[None]:
    """Each in a thread, with random numbers of its own. Leaving waits for them all, unless something fails."""
    outcomes = [Future[None]() for _ in tasks]

    def run(number: int) -> None:
        try:
            outcomes[number].set_result(tasks[number](Random(f"{SEED} {number} {len(tasks)}")))
        except BaseException as error:
            outcomes[number].set_exception(error)

    for number in range(len(tasks)):
        # Not a pool, whose threads would hold up Ctrl+C.
        threading.Thread(target=run, args=[number], daemon=True).start()
    yield
    for outcome in as_completed(outcomes):
        outcome.result()
