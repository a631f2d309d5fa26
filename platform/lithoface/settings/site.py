"""Where a site keeps its data, and the servers that it talks to."""

import os
from pathlib import Path
from typing import Any

import dj_database_url
import platformdirs

from lithoface.common.errors import Refusal
from lithoface.common.secret_key import stored_secret_key
from lithoface.settings.storage import file_storage

DATA_FOLDER = Path(os.environ.get("LITHOFACE_DATA") or platformdirs.user_data_path("lithoface", False)).resolve()
DATA_FOLDER.mkdir(mode=0o700, parents=True, exist_ok=True)
SECRET_KEY_FILE = None if os.environ.get("LITHOFACE_SECRET_KEY") else DATA_FOLDER / "secret-key"
SECRET_KEY = stored_secret_key(SECRET_KEY_FILE) if SECRET_KEY_FILE else os.environ["LITHOFACE_SECRET_KEY"]

ENCODER = os.environ.get("LITHOFACE_ENCODER") or "mobilenetv3_large_100.ra_in1k"
WEIGHTS_FOLDER = Path(folder).resolve() if (folder := os.environ.get("LITHOFACE_WEIGHTS")) else None
YOLO_WEIGHTS = Path(file).resolve() if (file := os.environ.get("LITHOFACE_YOLO_WEIGHTS")) else None

MAILERS: dict[str, dict[str, Any]] = {}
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

if database_url := os.environ.get("DATABASE_URL"):
    DATABASES = {"default": dj_database_url.parse(database_url, conn_max_age=600, conn_health_checks=True)}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": str(DATA_FOLDER / "lithoface.sqlite3"),
            "CONN_MAX_AGE": 600,
            "OPTIONS": {
                # The default cache, of 2 MB, does not hold one index of 50,000 faces.
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA cache_size=-16000",
                # IMMEDIATE takes the write lock when a transaction begins, which stands in for SELECT FOR UPDATE.
                "transaction_mode": "IMMEDIATE",
                "timeout": 30,
            },
        }
    }

STORAGES = {
    "default": file_storage(DATA_FOLDER),
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
