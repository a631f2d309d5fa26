"""The records of second opinions."""

from collections.abc import Iterator

from lithoface.kpis.records import Record
from lithoface.kpis.scope import Scope
from lithoface.kpis.tags import Kind
from lithoface.opinions.selectors import agreements


def opinions_in(scope: Scope) -> Iterator[Record]:
    finished = agreements(scope.mine).filter(
        finished_at__gte=scope.period.start, finished_at__lt=scope.period.end, **scope.place("face__")
    )
    of_map = ("revision__parent__author", "revision__model_version__number", "revision__draft_iou")
    for face, at, author, iou, mapper, model, draft_iou in finished.values_list(
        "face", "finished_at", "author", "iou", *of_map
    ):
        if at and iou is not None:
            people = {author, mapper}
            yield Record(face, at, {Kind.OPINION}, people, model, False, author, draft_iou=draft_iou, agreement=iou)
