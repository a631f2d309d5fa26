"""Who gets in, and what a browser is told to allow."""

import os
from urllib.parse import urlsplit

from django.utils.csp import CSP

from lithoface.common.errors import Refusal

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
SITE_URL = os.environ.get("LITHOFACE_URL", "").rstrip("/")
if SITE_URL:
    SITE_URL = SITE_URL if "://" in SITE_URL else f"http://{SITE_URL}"
    site = urlsplit(SITE_URL)
    ALLOWED_HOSTS.append(site.hostname or "")
    CSRF_TRUSTED_ORIGINS = [f"{site.scheme}://{site.netloc}"]
    if site.scheme == "https":
        SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
        SECURE_SSL_HOST = site.netloc
        # Monitors ask the web server itself, not the proxy.
        SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$"]
        SECURE_HSTS_SECONDS = 365 * 24 * 3600
        SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

SECURE_CSP = {
    "default-src": [CSP.NONE],
    **{f"{kind}-src": [CSP.SELF] for kind in ("script", "worker", "font", "manifest")},
    # The component library writes its theme into style elements.
    "style-src": [CSP.SELF, CSP.NONCE],
    # A photo that is still on the device has a blob: address.
    "img-src": [CSP.SELF, "blob:", "data:"],
    "connect-src": [CSP.SELF, "blob:"],
    "form-action": [CSP.SELF],
    "base-uri": [CSP.NONE],
    "frame-ancestors": [CSP.NONE],
}

OIDC_ISSUER = os.environ.get("LITHOFACE_OIDC_ISSUER", "")
OIDC_CLIENT_ID = os.environ.get("LITHOFACE_OIDC_CLIENT_ID", "")
OIDC_CLIENT_SECRET = os.environ.get("LITHOFACE_OIDC_CLIENT_SECRET", "")
OIDC_NAME = os.environ.get("LITHOFACE_OIDC_NAME") or urlsplit(OIDC_ISSUER).hostname
if OIDC_ISSUER and not (OIDC_CLIENT_ID and OIDC_CLIENT_SECRET and SITE_URL):
    raise Refusal("OpenID Connect also needs LITHOFACE_OIDC_CLIENT_ID, LITHOFACE_OIDC_CLIENT_SECRET and LITHOFACE_URL.")

AUTH_USER_MODEL = "accounts.User"
PASSWORD_RESET_TIMEOUT = 3600
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
]
