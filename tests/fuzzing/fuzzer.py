"""Sends the requests that schemathesis makes from the site's own schema, and aims them at things that exist."""

import re
from collections import defaultdict
from contextlib import suppress
from random import Random

import requests
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis.errors import Unsatisfiable
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import content_type_conformance, response_schema_conformance

CHECKS = [not_a_server_error, content_type_conformance, response_schema_conformance]
LIKELY = {"kind": "thumbnail", "halvings": 0, "column": 0, "row": 0}
LISTED_AT = {"jobs": "failed-jobs", "opinions": "opinions/waiting"}


class Fuzzer:
    def __init__(self, site, username, password):
        self.site, self.random = site, Random(0)
        self.statuses = defaultdict(set)
        self.listed, self.faults = {}, {}
        browser = requests.Session()
        browser.get(f"{site.url}/api/v1/session")
        credentials = {"username": username, "password": password}
        browser.post(
            f"{site.url}/api/v1/session", json=credentials, headers={"X-CSRFToken": browser.cookies["csrftoken"]}
        )
        self.signed_in = {"cookies": dict(browser.cookies), "headers": {"X-CSRFToken": browser.cookies["csrftoken"]}}
        secret = requests.post(f"{site.url}/api/v1/tokens", json={"name": "Fuzzing"}, **self.signed_in).json()["secret"]
        self.with_token = {"headers": {"Authorization": f"Bearer {secret}"}}
        [self.mine] = self.get("/api/v1/mines")

    def get(self, path):
        response = requests.get(self.site.url + path, **self.with_token)
        return response.json() if response.ok else None

    def fuzz(self, operation, mode, examples):
        @settings(max_examples=examples, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(operation.as_strategy(generation_mode=mode))
        def send(case):
            self._aim(case)
            response = case.call(**(self.with_token if "{mine_id}" in case.path else self.signed_in))
            self.statuses[operation.label].add(response.status_code)
            try:
                case.validate_response(response, checks=CHECKS)
            except BaseExceptionGroup as failures:
                self.faults.setdefault(operation.label, f"{case.query} {case.body} {failures.exceptions}"[:1500])

        self.listed.clear()
        # An operation that takes nothing has no invalid request.
        with suppress(Unsatisfiable):
            send()

    def _aim(self, case):
        """Gives the address ids from the lists above it, and the body the map's own version and revision."""
        chosen = case.path_parameters
        chosen |= {name: value for name, value in LIKELY.items() if name in chosen and self.random.random() < 0.8}
        for found in re.finditer(r"/\{(\w*id|other)\}", case.path):
            above = case.path[: found.start()].format_map(chosen)
            if rows := self._rows_in(re.sub(r"(/revisions)/.*", r"\1", above)):
                chosen[found[1]] = self.random.choice(rows)["id"]
        if "face_id" in chosen and isinstance(case.body, dict):
            current = self.get("/api/v1/mines/{mine_id}/faces/{face_id}/map".format_map(chosen)) or {}
            real = {"version": current.get("version"), "parent": current.get("parent")}
            real["revision"] = real["parent"]
            case.body |= {name: value for name, value in real.items() if name in case.body}

    def _rows_in(self, path):
        above, _, name = path.rpartition("/")
        if known := {"mines": [self.mine], "classes": self.mine["classes"]}.get(name):
            return known
        if path not in self.listed:
            listed = self.get(f"{above}/{LISTED_AT.get(name, name)}") or []
            rows = listed["results"] if isinstance(listed, dict) else listed
            self.listed[path] = [row for row in rows if "id" in row and row.get("name") != "Fuzzing"]
        return self.listed[path]
