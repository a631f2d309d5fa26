from importlib import import_module

from django.apps import AppConfig


class Model3dConfig(AppConfig):
    name = "lithoface.model3d"

    def ready(self) -> None:
        import_module("lithoface.model3d.receivers")
