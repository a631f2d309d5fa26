from django.urls import path

from lithoface.learning import api

face = [
    path("drafting", api.DraftingView.as_view()),
    path("features", api.FeaturesView.as_view()),
]
mine = [
    path("readiness", api.ReadinessView.as_view()),
    path("label-next", api.LabelNextView.as_view()),
    path("separability", api.SeparabilityView.as_view()),
    path("augmentation", api.AugmentationView.as_view()),
    path("training", api.TrainingView.as_view()),
    path("models", api.ModelsView.as_view()),
    path("models/<uuid:id>/make-live", api.MakeLiveView.as_view()),
    path("models/<uuid:id>/snapshot", api.SnapshotView.as_view()),
]
