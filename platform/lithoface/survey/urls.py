from django.urls import URLPattern, path

from lithoface.survey.api import placements

face = [path("placement", placements.PlacementView.as_view())]
mine: list[URLPattern] = []
