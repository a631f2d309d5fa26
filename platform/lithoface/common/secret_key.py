import secrets
from pathlib import Path

from filelock import FileLock


def stored_secret_key(path: Path) -> str:
    """The site's own key, made on first use so that no two sites share one."""
    with FileLock(path.with_suffix(".lock")):
        path.touch(mode=0o600)
        if not path.read_text():
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text()


def replace_secret_key(path: Path, key: str) -> None:
    with FileLock(path.with_suffix(".lock")):
        path.write_text(key)
