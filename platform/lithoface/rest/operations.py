"""How each operation is filed and described in the schema."""

import inspect

from drf_spectacular.openapi import AutoSchema

from lithoface.mines.access import ABILITIES


class OperationSchema(AutoSchema):
    def get_tags(self) -> list[str]:
        """By app, since nearly every address starts with `mines`."""
        return [type(self.view).__module__.split(".")[1]]

    def get_summary(self) -> str | None:
        return " ".join(self._own_words().partition("\n\n")[0].split()).partition(". ")[0].removesuffix(".") or None

    def get_description(self) -> str:  # type: ignore[override]
        ability = getattr(self.view, "needs", {}).get(self.method)
        roles = ", ".join(role for role, abilities in ABILITIES.items() if ability in abilities)
        return "\n\n".join(filter(None, [self._own_words(), roles and f"Roles: {roles}."]))

    def _own_words(self) -> str:
        """Not the class's docstring, which may be inherited and is written for developers."""
        return inspect.cleandoc(getattr(self.view, self.method.lower()).__doc__ or "")
