from datetime import UTC, date, datetime, timedelta
from uuid import uuid4
from zoneinfo import ZoneInfo

import numpy as np
import pytest

from lithoface.kpis.alerts import alerts_of
from lithoface.kpis.figures import Figures
from lithoface.kpis.period import Period
from lithoface.kpis.records import Record

MONTH = Period(date(2026, 3, 1), date(2026, 3, 31), ZoneInfo("UTC"))


def scored(shares, first_day=1):
    """Three faces a day."""
    start = datetime(2026, 3, first_day, tzinfo=UTC)
    return [
        Record(uuid4(), start + timedelta(hours=8 * n), {"scored"}, set(), 1, False, changed_share=s, draft_iou=1 - s)
        for n, s in enumerate(shares)
    ]


def over_time(shares):
    return alerts_of(Figures(scored(shares), MONTH), [])


def test_drafts_that_worsen_raise_an_alert_that_names_the_days():
    [alert] = over_time([0.05, 0.1, 0.15] * 8 + [0.2, 0.25, 0.3] * 4)
    assert (alert.before.period.last.day, alert.after.period.first.day) == (8, 9)
    assert (alert.before.changed_share.mean, alert.after.changed_share.mean) == pytest.approx((0.1, 0.25))


def test_a_model_is_set_against_the_last_that_has_enough_faces():
    shares = {1: [0.1] * 10, 2: [0.9] * 3, 3: [0.3] * 10, 4: [0.1] * 10}
    models = [Figures(scored(each), MONTH, model=number) for number, each in shares.items()]
    assert [(alert.before.model, alert.after.model) for alert in alerts_of(Figures([], MONTH), models)] == [(1, 3)]


@pytest.mark.parametrize(
    "shares",
    [[0.05] * 9 + [0.9] * 9, [0.1] * 35 + [1], [0.1] * 60 + [0.11] * 30, [0.3] * 24 + [0.1] * 12],
    ids=["a handful of faces", "one ruined draft", "a trifle", "an improvement"],
)
def test_no_alert_comes_from(shares):
    assert over_time(shares) == []


def test_noise_seldom_raises_one():
    months = np.random.default_rng(0).beta(1, 4, (300, 36))
    assert sum(bool(over_time(shares)) for shares in months) <= 6
