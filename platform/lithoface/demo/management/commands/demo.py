from typing import Any

from django.core.management import BaseCommand, CommandParser

from lithoface.demo.services import USERNAMES, password, prepare_demo
from lithoface.web import serving


class Command(BaseCommand):
    help = "Like `serve`, with a generated mine to try everything on."

    def add_arguments(self, parser: CommandParser) -> None:
        serving.add_arguments(parser)

    def handle(self, *args: Any, host: str, port: int, no_workers: bool, **options: Any) -> None:
        prepare_demo()
        serving.serve(host, port, no_workers, _greeting)


def _greeting(address: str) -> str:
    return f"Sign in as {', '.join(USERNAMES.values())}\nPassword: {password()}"
