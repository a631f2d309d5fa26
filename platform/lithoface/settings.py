"""Every setting. A site changes them through the environment variables in docs/administration.md."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import platformdirs

from lithoface.common.errors import Refusal
from lithoface.common.secret_key import stored_secret_key

DATA_FOLDER = Path(os.environ.get("LITHOFACE_DATA") or platformdirs.user_data_path("lithoface", False)).resolve()
DATA_FOLDER.mkdir(mode=0o700, parents=True, exist_ok=True)
SECRET_KEY = os.environ.get("LITHOFACE_SECRET_KEY") or stored_secret_key(DATA_FOLDER / "secret-key")

ENCODER = os.environ.get("LITHOFACE_ENCODER") or "mobilenetv3_large_100.ra_in1k"
WEIGHTS_FOLDER = Path(folder).resolve() if (folder := os.environ.get("LITHOFACE_WEIGHTS")) else None
YOLO_WEIGHTS = Path(file).resolve() if (file := os.environ.get("LITHOFACE_YOLO_WEIGHTS")) else None

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
SITE_URL = os.environ.get("LITHOFACE_URL", "").rstrip("/")
if SITE_URL:
    SITE_URL = SITE_URL if "://" in SITE_URL else f"http://{SITE_URL}"
    site = urlsplit(SITE_URL)
    ALLOWED_HOSTS.append(site.hostname or "")
    CSRF_TRUSTED_ORIGINS = [f"{site.scheme}://{site.netloc}"]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = site.scheme == "https"

# With no mailer nothing is e-mailed, which Django would warn of at every command.
MAILERS: dict[str, dict[str, Any]] = {}
SILENCED_SYSTEM_CHECKS = ["mail.W001"]
if smtp_host := os.environ.get("LITHOFACE_SMTP_HOST"):
    DEFAULT_FROM_EMAIL = os.environ.get("LITHOFACE_MAIL_FROM")
    if not DEFAULT_FROM_EMAIL:
        raise Refusal("Set LITHOFACE_MAIL_FROM to the address that e-mail is to come from.")
    security = os.environ.get("LITHOFACE_SMTP_SECURITY") or "starttls"
    if security not in ("starttls", "tls", "none"):
        raise Refusal("LITHOFACE_SMTP_SECURITY must be starttls, tls or none.")
    port = os.environ.get("LITHOFACE_SMTP_PORT")
    if port and not (port.isdecimal() and int(port) < 2**16):
        raise Refusal("LITHOFACE_SMTP_PORT must be a port number, such as 587.")
    MAILERS["default"] = {
        "OPTIONS": {
            "host": smtp_host,
            "port": int(port) if port else None,
            "username": os.environ.get("LITHOFACE_SMTP_USER"),
            "password": os.environ.get("LITHOFACE_SMTP_PASSWORD"),
            "use_tls": security == "starttls",
            "use_ssl": security == "tls",
            "timeout": 20,
        }
    }

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "rest_framework",
    "drf_spectacular",
    "lithoface.accounts",
    "lithoface.mines",
    "lithoface.photos",
    "lithoface.maps",
    "lithoface.review",
    "lithoface.history",
    "lithoface.inbox",
    "lithoface.opinions",
    "lithoface.jobs",
    "lithoface.learning",
    "lithoface.kpis",
    "lithoface.exchange",
    "lithoface.demo",
    "lithoface.web",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "lithoface.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
# A page sends its language in Django's cookie. Commands, workers and clients that ask for none get English.
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español")]
LOCALE_PATHS = [Path(__file__).parent / "locale"]

if database_url := os.environ.get("DATABASE_URL"):
    DATABASES = {"default": dj_database_url.parse(database_url, conn_max_age=600, conn_health_checks=True)}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": str(DATA_FOLDER / "lithoface.sqlite3"),
            "CONN_MAX_AGE": 600,
            # IMMEDIATE takes the write lock when a transaction begins, which stands in for SELECT FOR UPDATE.
            "OPTIONS": {"init_command": "PRAGMA journal_mode=WAL", "transaction_mode": "IMMEDIATE", "timeout": 30},
        }
    }

if redis_url := os.environ.get("REDIS_URL"):
    CELERY_BROKER_URL = redis_url
    # An upload does not wait for a Redis that is down: the sweeper sends its job later.
    CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, float] = {"max_retries": 0, "socket_connect_timeout": 2}
else:
    CELERY_BROKER_URL = f"sqla+sqlite:///{DATA_FOLDER / 'queue.sqlite3'}"
CELERY_IMPORTS = ["lithoface.learning.tasks", "lithoface.demo.tasks", "lithoface.inbox.tasks"]
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None

STORAGES = {
    "default": {"BACKEND": "lithoface.common.files.AtomicFolder", "OPTIONS": {"location": DATA_FOLDER / "files"}},
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
STATIC_URL = "/static/"
STATIC_ROOT = Path(__file__).parent / "web" / "bundle"
# Vite puts a content hash in the name of everything under assets/.
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/static/assets/"
DATA_UPLOAD_MAX_MEMORY_SIZE = 32 * 2**20

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["lithoface.common.api.SessionCookie"],
    "DEFAULT_PERMISSION_CLASSES": ["lithoface.common.api.Nobody"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": ["lithoface.common.api.BoundedJSONParser"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "lithoface.common.api.error_response",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Lithoface",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_NAME_OVERRIDES": {
        "FaceState": "lithoface.maps.models.State",
        "PhotoKind": "lithoface.maps.models.PhotoKind",
        "EventKind": "lithoface.maps.models.EventKind",
        "ClassKind": "lithoface.mines.models.ClassKind",
        "RejectionReason": "lithoface.maps.models.RejectionReason",
        "RevisionKind": "lithoface.maps.models.RevisionKind",
        "RevisionFate": "lithoface.history.selectors.Fate",
        "Concern": "lithoface.review.queue.Concern",
        "StopKind": ["doubt", "object"],
        "MarkKind": ["contact", "fault", "joint", "channel", "sample", "note"],
        "JobKind": "lithoface.jobs.models.JobKind",
        "JobState": "lithoface.jobs.models.JobState",
    },
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # A refused request is the user's to read, and a few requests waiting for a thread are normal.
    "loggers": {"django.request": {"level": "ERROR"}, "waitress.queue": {"level": "ERROR"}},
}
