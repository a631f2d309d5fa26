from django.urls import path, re_path

from lithoface.web import views

urlpatterns = [
    path("healthz", views.health),
    path("sw.js", views.service_worker),
    re_path(r"^(?!static/)", views.page),
]
