from django.urls import URLPattern

face: list[URLPattern] = []
