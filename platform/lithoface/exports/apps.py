from django.apps import AppConfig


class ExportsConfig(AppConfig):
    name = "lithoface.exports"

    def ready(self) -> None:
        # Both load models, which is possible only now.
        from lithoface.exports.expiry import discard_expired
        from lithoface.jobs.services import sweeping

        sweeping.connect(discard_expired)
