from lithoface.kpis.models import Targets
from lithoface.mines.models import Mine


def set_targets(mine: Mine, **values: float | None) -> Targets:
    return Targets.objects.update_or_create(mine=mine, defaults=values)[0]
