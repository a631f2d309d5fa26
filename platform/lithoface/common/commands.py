from django.core.management import BaseCommand


class QuickCommand(BaseCommand):
    """For a command that serves no page. Django's checks would load every view, which is a third of its start."""

    requires_system_checks: list[str] = []
