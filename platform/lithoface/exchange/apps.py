from django.apps import AppConfig


class ExchangeConfig(AppConfig):
    name = "lithoface.exchange"

    def ready(self) -> None:
        from lithoface.exchange import expiry  # noqa: F401
