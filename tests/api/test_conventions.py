"""What holds for the whole API: one shape of error, paging, and its description."""

import re

import pytest
from rest_framework.test import APIClient

from lithoface.maps import finding
from tests.support import Person

JSON = "application/json"


def error_of(response):
    assert response["Content-Type"] == JSON
    body = response.json()
    assert (body.keys(), bool(body["message"])) == ({"code", "message", "fields"}, True)
    return response.status_code, body["code"]


@pytest.mark.parametrize(
    ("method", "path", "options", "expected"),
    [
        ("GET", "/api", {}, (404, "not_found")),
        ("POST", "/api/v2/mines", {}, (404, "not_found")),
        ("GET", "/api/v1/mines/not-an-id/faces", {}, (404, "not_found")),
        ("DELETE", "/api/v1/mines", {}, (405, "method_not_allowed")),
        ("POST", "/api/v1/schema", {}, (405, "method_not_allowed")),
        ("GET", "/api/v1/mines", {"HTTP_ACCEPT": "text/csv"}, (406, "not_acceptable")),
        ("POST", "/api/v1/tokens", {"data": "a", "content_type": "text/plain"}, (415, "unsupported_media_type")),
        ("POST", "/api/v1/tokens", {"data": "{", "content_type": JSON}, (400, "parse_error")),
        ("POST", "{mine}/exports", {"data": r'{"format": "\ud800"}', "content_type": JSON}, (400, "parse_error")),
        ("POST", "/api/v1/tokens", {"data": "[]", "content_type": JSON}, (400, "invalid")),
        ("POST", "/api/v1/tokens", {"data": "null", "content_type": JSON}, (400, "invalid")),
        ("GET", "{mine}/faces?" + "a=1&" * 2000, {}, (400, "parse_error")),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_request_that_reaches_no_service_is_refused_in_the_one_shape(geologist, method, path, options, expected):
    address = path.format(mine=f"/api/v1/mines/{geologist.mine.pk}")
    assert error_of(geologist.client.generic(method, address, **options)) == expected


@pytest.mark.parametrize(("encoding", "declared"), [("utf-8-sig", ""), ("cp1252", "; charset=windows-1252")])
def test_json_as_windows_writes_it_is_read(geologist, encoding, declared):
    body = '{"name": "Galería"}'.encode(encoding)
    assert (
        geologist.client.generic("POST", "/api/v1/tokens", body, JSON + declared).json()["token"]["name"] == "Galería"
    )


def test_a_missing_csrf_token_is_refused_in_the_one_shape(geologist):
    browser = APIClient(enforce_csrf_checks=True)
    browser.force_login(geologist.user)
    assert error_of(browser.post("/api/v1/tokens", {"name": "x"}, format="json")) == (403, "permission_denied")


def test_a_crash_answers_in_the_one_shape_and_tells_only_the_log(geologist, monkeypatch, caplog):
    monkeypatch.setattr(finding, "matching", lambda *_, **__: {}["a private word"])
    geologist.client.raise_request_exception = False
    response = geologist.call("GET", "faces")
    assert error_of(response) == (500, "server_error")
    assert "a private word" in caplog.text
    assert "a private word" not in response.text


def test_a_fault_deep_in_a_field_is_named_by_its_place(geologist, reviewer):
    face = geologist.upload()
    revision = geologist.submit(face)["parent"]
    comments = [{"point": [1, 1], "text": "Here"}, {"point": [1, -1]}, "words"]
    rejection = {"revision": revision, "comments": comments, "effort": {"began_seconds_ago": 1}}
    response = reviewer.call("POST", f"faces/{face}/reject", rejection)
    assert error_of(response) == (400, "invalid")
    fields = response.json()["fields"]
    assert fields["effort"] == "hands_on_seconds: This field is required."
    assert re.findall(r"(\[\S+):", fields["comments"]) == ["[1].point[1]", "[1].text", "[2]"]


def test_a_bare_array_comes_whole_or_in_pages(geologist):
    for name in "ABC":
        geologist.upload(heading=name)

    def page(**query):
        response = geologist.call("GET", "headings", query)
        return "".join(heading["name"] for heading in response.json()), response["X-Total-Count"]

    assert [page(), page(limit=2), page(offset=2, limit=2)] == [("ABC", "3"), ("AB", "3"), ("C", "3")]
    assert error_of(geologist.call("GET", "headings", {"limit": 0})) == (400, "invalid")


def test_anybody_may_read_the_description_which_gives_each_operation_its_roles_and_errors(mine):
    schema = Person(None, mine).ok("GET", "/api/v1/schema")
    operations = [operation for path in schema["paths"].values() for operation in path.values()]
    assert {operation["responses"]["default"]["$ref"] for operation in operations} == {"#/components/responses/Error"}
    queue = schema["paths"]["/api/v1/mines/{mine_id}/review-queue"]["get"]
    assert queue["description"].endswith("Roles: reviewer, administrator.")
    assert {"token": []} in queue["security"]
