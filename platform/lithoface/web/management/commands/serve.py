from typing import Any

from django.core.management import BaseCommand, CommandParser

from lithoface.accounts.services import needs_setup, setup_token
from lithoface.web import serving


class Command(BaseCommand):
    help = "Runs the web server, the workers and the scheduler."

    def add_arguments(self, parser: CommandParser) -> None:
        serving.add_arguments(parser)

    def handle(self, *args: Any, host: str, port: int, no_workers: bool, **options: Any) -> None:
        serving.serve(host, port, no_workers, _greeting)


def _greeting(address: str) -> str:
    if needs_setup():
        return f"Create the first administrator at {address}/setup#{setup_token()}"
    return "Sign in with the account that your administrator gave you."
