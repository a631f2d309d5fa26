from django.urls import path

from lithoface.survey.api import imports, placements, records

face = [
    path("placement", placements.PlacementView.as_view()),
    path("placements", placements.PlacementHistoryView.as_view()),
    path("grade", records.GradeView.as_view()),
]
mine = [
    path("survey/conventions", records.ConventionsView.as_view()),
    path("survey/stations", records.StationsView.as_view()),
    path("survey/stations/import", imports.StationImportView.as_view()),
    path("survey/stations/<uuid:id>", records.StationView.as_view()),
    path("survey/positions", placements.PositionsView.as_view()),
    path("survey/positions/import", imports.PositionImportView.as_view()),
    path("survey/assays", records.AssaysView.as_view()),
    path("survey/assays/import", imports.AssayImportView.as_view()),
]
