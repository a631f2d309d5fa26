from django.urls import URLPattern

mine: list[URLPattern] = []
