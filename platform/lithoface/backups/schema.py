"""The tables as a list of migrations leaves them. A backup never depends on the models of the code that runs."""

from collections.abc import Iterable

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from lithoface.common.errors import Refusal

type Migration = tuple[str, str]


def applied_migrations() -> list[Migration]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def require_known(migrations: Iterable[Migration], holder: str) -> None:
    if unknown := sorted(set(migrations) - MigrationLoader(None).graph.nodes.keys()):
        raise Refusal(f"{holder} is from a later version of Lithoface (it has {'.'.join(unknown[0])}). Upgrade first.")


def tables_at(migrations: list[Migration]) -> dict[str, type[Model]]:
    models = MigrationLoader(None).project_state(migrations).apps.get_models(include_auto_created=True)
    return {model._meta.label_lower: model for model in models if model._meta.managed and not model._meta.proxy}


def create_tables(migrations: list[Migration]) -> None:
    """In an empty database, applies these migrations and no others."""
    executor = MigrationExecutor(connection)
    leaves = executor.loader.graph.leaf_nodes()
    plan = [step for step in executor.migration_plan(leaves) if (step[0].app_label, step[0].name) in migrations]
    executor.migrate(leaves, plan)
