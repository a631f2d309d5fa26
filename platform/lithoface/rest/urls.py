from django.urls import path, re_path

from lithoface.rest import views

urlpatterns = [
    path("api/v1/schema", views.schema),
    *(path(f"api/v1/{name}", views.docs_file, {"name": name}) for name in views.FILES),
    re_path(r"^api(?:/|$)", views.no_such_endpoint),
]
