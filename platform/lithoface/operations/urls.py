from django.urls import URLPattern

api: list[URLPattern] = []
site: list[URLPattern] = []
