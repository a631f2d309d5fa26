from lithoface.common.errors import Refusal
from lithoface.common.names import name_key
from lithoface.mines.models import Named

LONGEST_NAME = 100


def rename(named: Named, name: str) -> None:
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise Refusal(f"A name needs 1 to {LONGEST_NAME} printable characters: {name[:LONGEST_NAME]!r}.")
    named.name, named.key = name, name_key(name)
