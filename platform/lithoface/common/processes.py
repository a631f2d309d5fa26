"""Child processes that never outlive their parent. They start afresh, since Windows cannot fork."""

import contextlib
import os
import subprocess
import sys
import threading

import psutil

PARENT_VARIABLE = "LITHOFACE_PARENT_PID"
# About a tenth of a contested core: enough for training never to stall.
NICENESS = 10


def start_command(*arguments: str) -> subprocess.Popen[bytes]:
    """Starts `lithoface ARGUMENTS`, out of reach of the terminal's Ctrl+C: the parent decides how it stops."""
    return subprocess.Popen(
        # -P keeps modules in the current folder from shadowing the installed ones.
        [sys.executable, "-P", "-m", "lithoface", *arguments],
        env={**os.environ, PARENT_VARIABLE: str(os.getpid())},
        stdin=subprocess.DEVNULL,
        # Not a new session, which Linux would give an equal share of the processor whatever its priority.
        process_group=0 if os.name == "posix" else None,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def give_way() -> None:
    """Lets other processes go first. On Linux it holds for this thread, and for those that it starts from now on."""
    process = psutil.Process()
    process.nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", None) or max(process.nice(), NICENESS))


def stop(process: subprocess.Popen[bytes]) -> None:
    """Ends a child and all that it started, at once. Their work is transactional, so nothing is left half done."""
    if process.poll() is not None:
        return
    descendants = psutil.Process(process.pid).children(recursive=True)
    process.kill()
    for descendant in descendants:
        with contextlib.suppress(psutil.NoSuchProcess):
            descendant.kill()
    process.wait()


def exit_with_parent() -> None:
    if not (parent_id := os.environ.pop(PARENT_VARIABLE, None)):
        return

    def watch() -> None:
        with contextlib.suppress(psutil.NoSuchProcess):
            psutil.Process(int(parent_id)).wait()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
