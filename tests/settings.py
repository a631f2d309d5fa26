"""The product's settings, in a data folder of their own. With DATABASE_URL set, the tests run on PostgreSQL."""

import atexit
import os
import shutil
import tempfile

os.environ["LITHOFACE_DATA"] = tempfile.mkdtemp(prefix="lithoface-tests-")
atexit.register(shutil.rmtree, os.environ["LITHOFACE_DATA"], ignore_errors=True)
# Only the sites that tests start use Redis: a message sent from this process would reach their workers.
SITES_REDIS_URL = os.environ.pop("REDIS_URL", None)

from lithoface.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if not os.environ.get("DATABASE_URL"):
    # A file, so that threads share it and take its lock as they do on a site.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_FOLDER / "tests.sqlite3")}  # noqa: F405
