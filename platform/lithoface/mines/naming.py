from django.utils.translation import gettext

from lithoface.common.errors import Refusal
from lithoface.common.names import name_key
from lithoface.mines.models import Named

LONGEST_NAME = 100


def rename(named: Named, name: str) -> None:
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        problem = gettext("A name needs 1 to %(longest)s printable characters: %(name)s.")
        raise Refusal(problem % {"longest": LONGEST_NAME, "name": repr(name[:LONGEST_NAME])})
    named.name, named.key = name, name_key(name)
