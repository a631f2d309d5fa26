"""Every setting. A site changes them through the environment variables in docs/administration.md."""

from pathlib import Path

from lithoface.settings.access import *  # noqa: F403
from lithoface.settings.api import *  # noqa: F403
from lithoface.settings.operations import *  # noqa: F403
from lithoface.settings.site import *  # noqa: F403

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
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
    "lithoface.survey",
    "lithoface.model3d",
    "lithoface.exports",
    "lithoface.intake",
    "lithoface.tokens",
    "lithoface.backups",
    "lithoface.operations",
    "lithoface.audit",
    "lithoface.demo",
    "lithoface.web",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.csp.ContentSecurityPolicyMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "lithoface.web.middleware.state_length",
    "lithoface.operations.middleware.Observing",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "lithoface.audit.middleware.audit_requests",
]
ROOT_URLCONF = "lithoface.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
# A page sends its language in Django's cookie. Commands, workers and clients that ask for none get English.
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español")]
LOCALE_PATHS = [Path(__file__).parents[1] / "locale"]
# With no mailer nothing is e-mailed, which Django would warn of at every command.
SILENCED_SYSTEM_CHECKS = ["mail.W001"]

STATIC_URL = "/static/"
STATIC_ROOT = Path(__file__).parents[1] / "web" / "bundle"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [STATIC_ROOT],
        "OPTIONS": {
            "context_processors": ["django.template.context_processors.csp"],
            "loaders": ["django.template.loaders.filesystem.Loader", "django.template.loaders.app_directories.Loader"],
        },
    }
]
# Vite puts a content hash in the name of everything under assets/.
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/static/assets/"
