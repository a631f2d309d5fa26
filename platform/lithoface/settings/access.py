"""Who gets in, and what a browser is told to allow."""

import os
from urllib.parse import urlsplit

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
SITE_URL = os.environ.get("LITHOFACE_URL", "").rstrip("/")
if SITE_URL:
    SITE_URL = SITE_URL if "://" in SITE_URL else f"http://{SITE_URL}"
    site = urlsplit(SITE_URL)
    ALLOWED_HOSTS.append(site.hostname or "")
    CSRF_TRUSTED_ORIGINS = [f"{site.scheme}://{site.netloc}"]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = site.scheme == "https"

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
]
