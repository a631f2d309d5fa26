import io
import json
import os
import subprocess
import sys
from pathlib import Path

from django.core.management import call_command


def test_the_pages_are_typed_against_the_current_api():
    schema = io.StringIO()
    call_command("spectacular", "--format=openapi-json", "--validate", "--fail-on-warn", stdout=schema)
    committed = json.loads((Path(__file__).parents[2] / "frontend/openapi.json").read_text())
    assert json.loads(schema.getvalue()) == committed, "Regenerate it as docs/development.md describes."


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", "--check", "--dry-run")


def test_the_web_server_loads_no_learning_package():
    script = "import sys, lithoface.wsgi, lithoface.urls; print(*sys.modules)"
    environment = {"DJANGO_SETTINGS_MODULE": "lithoface.settings"}
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True, env=os.environ | environment).split()
    assert "lithoface.learning.api" in loaded
    assert not {"torch", "ultralytics", "cv2", "ml_worker"} & set(loaded)


def test_a_site_behind_https_passes_djangos_deployment_check(site):
    site.environment["LITHOFACE_URL"] = "https://mine.test"
    checked = site.run("check", "--deploy", "--fail-level=WARNING")
    assert checked.returncode == 0, checked.stderr
