from importlib import import_module

from django.apps import AppConfig


class SurveyConfig(AppConfig):
    name = "lithoface.survey"

    def ready(self) -> None:
        import_module("lithoface.survey.receivers")
