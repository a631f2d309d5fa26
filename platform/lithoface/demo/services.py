"""The demo's mine and accounts. Its faces come later, from a worker, so that the pages open at once."""

from itertools import count

from django.db import transaction
from django.utils.crypto import salted_hmac

from lithoface.accounts.models import User
from lithoface.accounts.services import create_user
from lithoface.demo.generator import DOMAINS
from lithoface.jobs import services as jobs
from lithoface.jobs.models import JobKind, JobState
from lithoface.mines.classes import create_class
from lithoface.mines.models import ClassKind, Membership, Mine, Role
from lithoface.mines.selectors import find_mine
from lithoface.mines.services import create_mine

USERNAMES = {role: f"demo-{role}" for role in Role.values}
NAME = "Demo mine"


def password() -> str:
    """This site's own, since the demo may share its data folder with real mines."""
    letters = salted_hmac("lithoface.demo", "", algorithm="sha256").hexdigest()
    return "-".join(letters[start : start + 4] for start in (0, 4, 8))


@transaction.atomic
def prepare_demo() -> None:
    """Does only what an earlier start left undone."""
    mine = Mine.objects.filter(is_generated=True).first() or _create_mine()
    if mine.jobs.filter(kind=JobKind.GENERATE, state=JobState.DONE).exists():
        return
    if job := jobs.create(mine, JobKind.GENERATE):
        jobs.send(job)


def _create_mine() -> Mine:
    names = (NAME if number == 1 else f"{NAME} {number}" for number in count(1))
    mine = create_mine(next(name for name in names if not find_mine(name)), is_generated=True)
    for domain in DOMAINS:
        create_class(mine, ClassKind.DOMAIN, domain.name, domain.code, is_ore=domain.is_ore)
    for role, username in USERNAMES.items():
        user = create_user(username, f"Demo {role}", password(), is_superuser=role == Role.ADMINISTRATOR)
        User.objects.filter(pk=user.pk).update(is_demo=True)
        Membership.objects.create(mine=mine, user=user, role=role)
    return mine
