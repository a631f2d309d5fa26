from django.apps import AppConfig


class InboxConfig(AppConfig):
    name = "lithoface.inbox"

    def ready(self) -> None:
        # Both load models, which is possible only now.
        from lithoface.inbox.services import follow
        from lithoface.maps.states import moved

        moved.connect(follow)
