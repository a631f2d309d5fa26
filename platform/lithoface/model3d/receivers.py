"""What the model needs to hear from the apps that know nothing of it."""

from typing import Any

from django.db import transaction
from django.db.models.signals import pre_save
from django.dispatch import receiver

from lithoface.jobs.services import sweeping
from lithoface.maps.models import Event, EventKind, Face
from lithoface.maps.states import moved
from lithoface.mines.models import MapClass
from lithoface.model3d import services
from lithoface.model3d.models import ChangeCause
from lithoface.survey.signals import frame_changed

# A map is superseded only in the transaction that accepts or imports another.
CAUSES: dict[str, ChangeCause] = {
    EventKind.ACCEPTED: ChangeCause.ACCEPTED,
    EventKind.IMPORTED: ChangeCause.IMPORTED,
    EventKind.WITHDRAWN: ChangeCause.WITHDRAWN,
}


@receiver(moved)
def follow_map(event: Event, **_: Any) -> None:
    def note_if_placed() -> bool:
        if is_placed := event.face.placements.exists():
            services.note_change(event.face.mine, CAUSES[event.kind], event.face)
        return is_placed

    if event.kind in CAUSES and not note_if_placed():
        # It may be being placed just now, by a transaction that this one cannot see.
        transaction.on_commit(note_if_placed, robust=True)


@receiver(frame_changed)
def follow_frame(face: Face, **_: Any) -> None:
    # Even with no map: one may be being accepted just now, in a transaction that cannot see this placement.
    services.note_change(face.mine, ChangeCause.MOVED, face)


@receiver(pre_save, sender=MapClass)
def follow_merge(instance: MapClass, raw: bool, **_: Any) -> None:
    before = MapClass.objects.filter(pk=instance.pk).values_list("merged_into", flat=True).first()
    if not raw and before != instance.merged_into and instance.mine.placements.exists():
        services.note_change(instance.mine, ChangeCause.MERGED)


@receiver(sweeping)
def follow_sweep(**_: Any) -> None:
    services.queue_forgotten()
