from django.apps import AppConfig


class ReviewConfig(AppConfig):
    name = "lithoface.review"

    def ready(self) -> None:
        from lithoface.maps.states import moved
        from lithoface.review.assessing import follow

        moved.connect(follow)
