from django.urls import path

from lithoface.audit import api

mine = [path("audit", api.AuditView.as_view())]
