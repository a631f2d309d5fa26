"""Runs in a site's shell: makes a mine, then times each request that it reads, and answers in a line of JSON."""

import json
import sys
import time
from datetime import datetime

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.kpis.history import make_mine
from lithoface.mines.models import Role


def main(faces: int, now: str) -> None:
    mine = make_mine(faces, datetime.fromisoformat(now))
    # As autovacuum would have done over the years.
    connection.cursor().execute("VACUUM ANALYZE")
    client = Client(headers={"Host": "localhost"})
    client.force_login(mine.memberships.get(role=Role.ADMINISTRATOR).user)
    ids = {
        "level": mine.levels.get(name="1100").pk,
        "person": mine.memberships.get(user__name="Rosa").user_id,
    }
    print("ready", flush=True)
    for path in sys.stdin:
        with CaptureQueriesContext(connection) as queries:
            started = time.perf_counter()
            response = client.get(f"/api/v1/mines/{mine.pk}/{path.strip().format(**ids)}")
            seconds = time.perf_counter() - started
        if response.status_code != 200:
            sys.exit(f"{path.strip()} answered {response.status_code}.")
        print(json.dumps({"seconds": seconds, "queries": len(queries)}), flush=True)
