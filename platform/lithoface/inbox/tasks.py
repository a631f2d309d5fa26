import logging

from lithoface.celery import app
from lithoface.common.errors import cause_of
from lithoface.inbox.letters import letter_for
from lithoface.inbox.models import Notice
from lithoface.jobs.models import JobKind
from lithoface.jobs.running import Attempt, run
from lithoface.mines.access import mines_of

logger = logging.getLogger(__name__)

# The waits between them start at a minute and double, which makes about 17 hours.
MOST_ATTEMPTS = 12


@app.task(name=JobKind.MAIL.value)
def mail(job_id: str) -> None:
    run(job_id, _deliver)


def _deliver(attempt: Attempt) -> None:
    notice = Notice.objects.get(pk=attempt.job.subject)
    if not (notice.user.email and mines_of(notice.user).filter(pk=attempt.job.mine_id).exists()):
        return
    try:
        letter_for(notice).send()
    except OSError as error:
        if attempt.job.attempts >= MOST_ATTEMPTS:
            raise
        logger.warning("Could not e-mail %s, and will try again: %s", notice.user.username, cause_of(error))
        attempt.try_later(cause_of(error))
