from django.urls import URLPattern, path

from lithoface.operations import api as views

api: list[URLPattern] = [
    path("mines/<uuid:mine_id>/status", views.StatusView.as_view()),
    path("mines/<uuid:mine_id>/failed-jobs", views.FailedJobsView.as_view()),
    path("mines/<uuid:mine_id>/failed-jobs/retry", views.RetryAllView.as_view()),
    path("mines/<uuid:mine_id>/jobs/<uuid:id>/retry", views.RetryView.as_view()),
]
site: list[URLPattern] = [path("metrics", views.MetricsView.as_view())]
