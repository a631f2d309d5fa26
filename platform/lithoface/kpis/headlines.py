"""The figures that a mine can set a target for."""

from dataclasses import dataclass

from lithoface.kpis.figures import Figures
from lithoface.kpis.models import Targets
from lithoface.kpis.tags import Trait

HIGHER_IS_BETTER = {"acceptance_rate", "first_pass_rate", "faces_a_day", "draft_iou", "agreement"}


@dataclass(frozen=True)
class Headline:
    value: float | None
    # How many decisions or faces the value comes from.
    count: int
    target: float | None
    is_higher_better: bool

    @property
    def is_met(self) -> bool | None:
        if self.value is None or self.target is None:
            return None
        return self.value >= self.target if self.is_higher_better else self.value <= self.target


def headlines_of(total: Figures, targets: Targets) -> dict[str, Headline]:
    measured = {
        "acceptance_rate": (total.acceptance.value, total.acceptance.of),
        "first_pass_rate": (total.first_pass.value, total.first_pass.of),
        "too_quick_share": (total.too_quick.value, total.too_quick.of),
        "median_hours": (total.cycle.median, total.cycle.count),
        "p90_hours": (total.cycle.p90, total.cycle.count),
        "hands_on_hours": (total.hands_on.median, total.hands_on.count),
        "hours_to_3d": (total.time_to_3d.median, total.time_to_3d.count),
        "awaiting_3d": (total.number(Trait.AWAITING_3D), total.acceptance.count),
        "faces_a_day": (total.cycle.count / total.period.days, total.cycle.count),
        "open_faces": (total.age.count, total.age.count),
        "oldest_open_hours": (total.age.most, total.age.count),
        "changed_share": (total.changed_share.mean, total.changed_share.count),
        "draft_iou": (total.draft_iou.mean, total.draft_iou.count),
        "agreement": (total.agreement.mean, total.agreement.count),
    }
    return {
        name: Headline(value, count, getattr(targets, name), name in HIGHER_IS_BETTER)
        for name, (value, count) in measured.items()
    }
