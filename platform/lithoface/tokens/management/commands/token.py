from typing import Any

from django.core.management import CommandParser

from lithoface.accounts.services import user_named
from lithoface.common.commands import QuickCommand
from lithoface.common.errors import Refusal
from lithoface.tokens.serializers import NewTokenSerializer
from lithoface.tokens.services import create_token


class Command(QuickCommand):
    help = "Makes a personal token for somebody, and prints it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")
        parser.add_argument("--name", required=True, help="what it is for")
        parser.add_argument("--days", type=int, help="until it expires (default: never)")

    def handle(self, *args: Any, username: str, name: str, days: int | None, **options: Any) -> None:
        user = user_named(username)
        asked = NewTokenSerializer(data={"name": name, "days": days})
        if not asked.is_valid():
            raise Refusal(" ".join(f"--{option}: {problems[0]}" for option, problems in asked.errors.items()))
        _, secret = create_token(user, **asked.validated_data)
        self.stdout.write(secret)
