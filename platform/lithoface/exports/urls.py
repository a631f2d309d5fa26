from django.urls import URLPattern

face: list[URLPattern] = []
mine: list[URLPattern] = []
