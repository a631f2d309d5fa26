"""Says when drafts have got worse by more than chance would make them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import pairwise
from statistics import fmean

import scipy

from lithoface.kpis.figures import Figures
from lithoface.kpis.records import spread_over
from lithoface.kpis.tags import Trait

FEWEST_FACES = 10
LEAST_WORSENING = 0.03
MOST_CHANCE = 0.01


@dataclass(frozen=True)
class Alert:
    """Either two models' faces, or the period's earlier and later faces."""

    before: Figures
    after: Figures


def alerts_of(total: Figures, by_model: list[Figures]) -> list[Alert]:
    """`by_model` starts with the oldest."""
    models = [model for model in by_model if model.changed_share.count >= FEWEST_FACES]
    pairs = [*pairwise(models), *_earlier_and_latest(total.narrowed(Trait.SCORED))]
    return [
        Alert(before, after)
        for before, after in pairs
        if _is_higher(after.changed_share.values, before.changed_share.values)
        or _is_higher(before.draft_iou.values, after.draft_iou.values)
    ]


def _earlier_and_latest(scored: Figures) -> Iterator[tuple[Figures, Figures]]:
    """Cut at the start of the day that holds the latest third of the faces."""
    times = sorted(record.at for record in scored.records)
    latest = max(FEWEST_FACES, len(times) // 3)
    if len(times) > latest:
        day = times[-latest].astimezone(scored.period.zone).date()
        periods = replace(scored.period, last=day - timedelta(1)), replace(scored.period, first=day)
        before, after = spread_over(scored.records, periods)
        yield Figures(before, periods[0]), Figures(after, periods[1])


def _is_higher(these: list[float], those: list[float]) -> bool:
    if min(len(these), len(those)) < FEWEST_FACES or fmean(these) - fmean(those) < LEAST_WORSENING:
        return False
    # By ranks, so that one ruined draft, which moves a mean, proves nothing.
    return bool(scipy.stats.mannwhitneyu(these, those, alternative="greater").pvalue < MOST_CHANCE)
