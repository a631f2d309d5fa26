"""LITHOFACE_FUZZ_EXAMPLES sets how many valid and how many invalid requests each operation gets."""

import json
import os
from contextlib import closing
from http.client import HTTPConnection

import pytest
import schemathesis

from tests.browser.furnished import furnish
from tests.fuzzing.fuzzer import Fuzzer
from tests.fuzzing.mine import fill
from tests.site import site_in

EXAMPLES = int(os.environ.get("LITHOFACE_FUZZ_EXAMPLES", 2))
PASSWORD = "quartz and pyrite"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with site_in(tmp_path_factory.mktemp("site")) as site:
        furnish(site, PASSWORD, fill)
        yield site.start("serve", "--no-workers")


def test_no_request_fails_the_server_or_gets_an_answer_that_the_schema_does_not_describe(site):
    fuzzer = Fuzzer(site, "ada", PASSWORD)
    operations = [each.ok() for each in schemathesis.openapi.from_url(f"{site.url}/api/v1/schema").get_all_operations()]
    # Reading comes first, and deleting and signing out last, so that the rest finds something there.
    operations.sort(key=lambda each: ({"get": 0, "delete": 2}.get(each.method.lower(), 1), "session" in each.path))
    for operation in operations:
        for mode in schemathesis.GenerationMode:
            fuzzer.fuzz(operation, mode, EXAMPLES)

    assert not fuzzer.faults, "\n\n".join([*map(" ".join, fuzzer.faults.items()), site.output[-3000:]])
    unreached = [each.label for each in operations if fuzzer.statuses[each.label] <= {401, 404}]
    assert len(unreached) < len(operations) / 8, unreached


def test_a_body_too_large_to_reach_django_is_refused_in_the_one_shape(site):
    with closing(HTTPConnection(site.url.removeprefix("http://"))) as connection:
        connection.request("POST", "/api/v1/mines", headers={"Content-Length": str(2**40)})
        response = connection.getresponse()
        assert (response.status, json.load(response)["code"]) == (413, "too_large")
