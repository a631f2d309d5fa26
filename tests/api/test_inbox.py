from lithoface.jobs.models import Job, JobKind
from lithoface.mines.models import Membership
from lithoface.mines.services import create_mine
from tests.support import Person, document, rectangle

BRECCIA = document(rectangle(0, 0, 96, 64, class_id=3))


def submitted(person):
    face = person.upload()
    return face, person.submit(face)["parent"]


def rejected(geologist, reviewer):
    face, _ = submitted(geologist)
    reviewer.reject(face)
    return face


def inbox(person, query=""):
    return person.ok("GET", f"inbox{query}")["results"]


def unread(person):
    return person.ok("GET", "inbox/unread")["unread"]


def person_path(person):
    return f"people/{person.user.memberships.get(mine=person.mine).pk}"


def test_the_submitter_alone_is_told_of_a_rejection(person, geologist, reviewer):
    uploader = person("geologist", "uploader")
    face, comments = uploader.upload(), [{"point": [5, 6], "text": "Here"}]
    revision = geologist.submit(face)["parent"]
    why = {"category": "contact", "reason": "Too high.", "comments": comments}
    reviewer.ok("POST", f"faces/{face}/reject", {"revision": revision, **why})

    [notice] = inbox(geologist)

    assert notice["face"]["id"] == face
    told = [notice["event"][key] for key in ("kind", "actor", "category", "note", "comments")]
    assert told == ["rejected", "reviewer", "contact", "Too high.", comments]
    assert [unread(each) for each in (geologist, reviewer, uploader)] == [1, 0, 0]


def test_a_correction_and_a_withdrawal_are_told_and_a_plain_acceptance_is_not(geologist, reviewer, administrator):
    reviewer.accept(submitted(geologist)[0])
    assert inbox(geologist) == []
    face, revision = submitted(geologist)
    signed = reviewer.ok("POST", f"faces/{face}/accept", {"revision": revision, "document": BRECCIA})["parent"]
    administrator.ok("POST", f"faces/{face}/withdraw", {"revision": signed, "reason": "Wrong heading."})
    assert [notice["event"]["kind"] for notice in inbox(geologist)] == ["withdrawn", "accepted"]
    assert inbox(reviewer) == []


def test_nobody_is_told_of_their_own_act(reviewer, administrator):
    face = rejected(reviewer, reviewer)
    reviewer.submit(face)
    signed = administrator.accept(face)["parent"]
    reviewer.ok("POST", f"faces/{face}/withdraw", {"revision": signed, "reason": "My mistake."})
    assert inbox(reviewer) == []


def test_a_new_map_deals_with_a_notice_and_only_your_own_reads_it(person, geologist, reviewer):
    own, colleagues, _ = (rejected(geologist, reviewer) for _ in range(3))
    geologist.submit(own)
    person("geologist", "colleague").submit(colleagues)
    found = [(notice["is_dealt_with"], bool(notice["read_at"])) for notice in inbox(geologist)]
    assert found == [(False, False), (True, False), (True, True)]


def test_notices_are_read_one_by_one_or_all_at_once_and_only_by_their_owner(geologist, reviewer):
    for _ in range(3):
        rejected(geologist, reviewer)
    [middle] = inbox(geologist, "?limit=1&offset=1")
    reviewer.ok("POST", "inbox/read", {"notices": [middle["id"]]})
    assert geologist.ok("POST", "inbox/read", {"notices": []}) == {"unread": 3}
    geologist.ok("POST", "inbox/read", {"notices": [middle["id"]]})
    assert [bool(notice["read_at"]) for notice in inbox(geologist)] == [False, True, False]
    assert geologist.ok("POST", "inbox/read", {}) == {"unread": 0}


def test_each_mine_has_its_own_inbox(geologist, reviewer):
    rejected(geologist, reviewer)
    other = create_mine("Other")
    Membership.objects.create(mine=other, user=geologist.user, role="geologist")
    elsewhere = Person(geologist.user, other)
    elsewhere.ok("POST", "inbox/read", {})
    assert (inbox(elsewhere), unread(geologist)) == ([], 1)


def test_a_longer_inbox_takes_no_more_queries(geologist, reviewer, django_assert_max_num_queries):
    for _ in range(6):
        rejected(geologist, reviewer)
    with django_assert_max_num_queries(5):
        assert len(inbox(geologist)) == 6


def test_nothing_is_mailed_unless_the_site_is_set_up_for_it(geologist, reviewer):
    assert geologist.ok("PUT", "inbox/email", {"email": "gina@mine.test"})["is_set_up"] is False
    rejected(geologist, reviewer)
    assert not Job.objects.filter(kind=JobKind.MAIL).exists()


def test_an_address_is_set_by_an_administrator_and_cleared_by_its_owner(geologist, administrator):
    administrator.ok("PATCH", person_path(geologist), {"email": "gina@mine.test"})
    administrator.ok("PATCH", person_path(geologist), {"role": "reviewer"})
    assert geologist.ok("GET", "inbox/email")["email"] == "gina@mine.test"
    assert geologist.call("PUT", "inbox/email", {"email": "a@mine.test\nBcc: b@mine.test"}).status_code == 400
    geologist.ok("PUT", "inbox/email", {"email": ""})
    new = {"username": "nina", "role": "geologist", "password": "quartz and pyrite", "email": "nina@mine.test"}
    administrator.ok("POST", "people", new)
    assert [each["email"] for each in administrator.ok("GET", "people")] == ["", "", "nina@mine.test"]


def test_an_administrator_cannot_divert_the_news_of_another_mine(person, administrator):
    other = create_mine("Other")
    outsider = person("geologist", "outsider", of=other)
    joining, address = {"username": "outsider", "role": "geologist"}, {"email": "admin@mine.test"}
    assert administrator.call("POST", "people", joining | address).status_code == 403
    administrator.ok("POST", "people", joining)
    assert administrator.call("PATCH", person_path(outsider), address).status_code == 403
    Membership.objects.create(mine=other, user=administrator.user, role="administrator")
    assert administrator.ok("PATCH", person_path(outsider), address)["email"] == "admin@mine.test"
