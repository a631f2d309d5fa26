from importlib import import_module

from django.apps import AppConfig


class OpinionsConfig(AppConfig):
    name = "lithoface.opinions"

    def ready(self) -> None:
        import_module("lithoface.opinions.receivers")
