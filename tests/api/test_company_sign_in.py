import pytest
import requests
from joserfc.jwk import ECKey

from lithoface.accounts.models import User
from tests.provider import CLIENT, Provider
from tests.support import Person

SITE = "http://localhost:8000"


@pytest.fixture
def provider(settings, db):
    with Provider() as provider:
        for name, value in {**CLIENT, "OIDC_ISSUER": provider.url, "SITE_URL": SITE}.items():
            setattr(settings, name, value)
        yield provider


def callback_for(person, **asked):
    address = person.ok("POST", "/api/v1/company-sign-in", asked)["address"]
    return requests.get(address, allow_redirects=False).headers["Location"].removeprefix(SITE)


def sign_in(person=None, **asked):
    """Who they then are, or why they were refused."""
    person = person or Person(None, None)
    person.call("GET", callback_for(person, **asked))
    problem = person.ok("GET", "/api/v1/sign-in-options")["problem"]
    return problem or person.ok("GET", "/api/v1/session")["user"]["username"]


def test_a_newcomer_gets_an_account_in_no_mine_and_keeps_it_when_renamed(provider, mine):
    luz = Person(None, None)
    assert luz.call("GET", callback_for(luz, next="/mines/1?a=b")).url == f"{SITE}/mines/1?a=b"
    assert luz.ok("GET", "/api/v1/session")["user"]["name"] == "Luz Quispe"
    assert luz.ok("GET", "/api/v1/mines") == []
    provider.claims["preferred_username"] = "married@andes.test"
    assert sign_in() == "luz@andes.test"


def test_a_name_at_the_provider_opens_no_account_until_its_owner_links_it(provider, reviewer, geologist):
    provider.claims["preferred_username"] = "Reviewer"
    assert "is taken" in sign_in()
    assert sign_in(reviewer, link=True) == "reviewer"
    assert provider.asked["prompt"] == "login"
    assert sign_in() == "reviewer"
    assert "belongs to another account" in sign_in(geologist, link=True)


def test_signing_in_over_somebody_else_links_nothing(provider, geologist):
    assert sign_in(geologist) == "luz@andes.test"
    assert not geologist.user.identities.exists()


@pytest.mark.parametrize("claim", [{"aud": "other"}, {"iss": "http://other.test"}, {"nonce": "old"}, {"exp": 1}, None])
def test_a_token_that_is_not_ours_is_refused(provider, claim):
    if claim:
        provider.claims |= claim
    else:
        provider.signing_key = ECKey.generate_key("P-256", {"kid": "first"})
    assert "did not confirm" in sign_in()
    assert not User.objects.exists()


def test_a_callback_works_only_in_the_browser_that_began_it(provider):
    other = Person(None, None)
    assert other.call("GET", callback_for(Person(None, None))).url == f"{SITE}/company-sign-in"
    assert other.ok("GET", "/api/v1/session")["user"] is None


def test_the_page_to_come_back_to_is_on_this_site(provider):
    assert Person(None, None).call("POST", "/api/v1/company-sign-in", {"next": "@other.test"}).status_code == 400
