"""Which labels reach training, which photos are held out, and where drafts may land."""

from lithoface.geometry.document import Document
from lithoface.learning import splits
from lithoface.learning.labels import teaching_labels
from lithoface.learning.services import make_live
from lithoface.maps.drafts import record_draft
from lithoface.maps.models import Face
from tests.support import TWO_DOMAINS, document, photo_bytes, rectangle

DRAFT = document(
    rectangle(0, 0, 96, 64, class_id=3), objects=[{"id": "o", "class_id": 1, "box": [0, 0, 9, 9], "score": 0.5}]
)


def draft(face, model):
    record_draft(Face.objects.get(pk=face), model.pk, Document.from_json(DRAFT))


def taught(mine):
    return [Document(labels.regions(), labels.objects).to_json() for labels in teaching_labels(mine)]


def drawn_faces(geologist, count, drawn=TWO_DOMAINS, **place):
    faces = [geologist.upload(**place) for _ in range(count)]
    for face in faces:
        geologist.save(face, drawn)
    return set(faces)


def split_of(mine):
    chosen = splits.split(mine.pk, teaching_labels(mine))
    splits.keep(chosen)
    return {part: {str(labels.face_id) for labels in members} for part, members in chosen.items()}


def test_a_map_drawn_by_hand_teaches_until_it_is_rejected(mine, geologist, reviewer):
    face = geologist.upload()
    assert "nothing to learn from" in geologist.call("POST", "training", {}).json()["message"]
    geologist.save(face)
    assert len(taught(mine)) == 1
    geologist.submit(face)
    assert len(taught(mine)) == 1
    reviewer.reject(face)
    geologist.save(face)
    assert taught(mine) == []


def test_a_draft_teaches_only_once_it_is_accepted(mine, geologist, reviewer, new_model):
    face = geologist.upload()
    draft(face, new_model())
    assert taught(mine) == []
    geologist.save(face)
    assert taught(mine) == []
    assert geologist.submit(face)["drafted_by"] == 1
    assert taught(mine) == []
    reviewer.accept(face)
    [labels] = teaching_labels(mine)
    assert Document(labels.regions(), labels.objects) == Document.from_json(TWO_DOMAINS)
    assert labels.tally.has_objects, "Removing the draft's box says that there is none."
    assert Face.objects.get(pk=face).accepted.draft.document == DRAFT


def test_a_map_from_strokes_teaches_only_once_it_is_accepted(mine, geologist, reviewer):
    face = geologist.upload()
    geologist.save(face, TWO_DOMAINS | {"assisted": True})
    assert not taught(mine)
    geologist.submit(face, None)
    assert not taught(mine)
    reviewer.accept(face)
    assert len(taught(mine)) == 1


def test_a_draft_goes_under_the_notes_made_before_it_and_leaves_an_outline_alone(geologist, new_model):
    noted, outlined, model = geologist.upload(), geologist.upload(), new_model()
    marks = {"marks": [{"id": "n", "kind": "note", "points": [[5, 5]], "text": "Wet"}]}
    outline = document() | {"outline": [[0, 0], [50, 0], [0, 50]]}
    geologist.save(noted, document() | marks)
    geologist.save(outlined, outline)
    draft(noted, model)
    draft(outlined, model)
    assert (geologist.map(noted)["document"], geologist.map(noted)["drafted_by"]) == (DRAFT | marks, 1)
    assert geologist.map(outlined)["document"] == outline

    drafted_first = geologist.upload()
    draft(drafted_first, model)
    geologist.save(drafted_first, document() | marks, parent=None)
    assert geologist.map(drafted_first)["document"] == DRAFT | marks
    unseen = geologist.call("POST", f"faces/{drafted_first}/submit", geologist.base(drafted_first) | {"parent": None})
    assert "look at it first" in unseen.json()["message"]


def test_a_map_without_boxes_says_nothing_about_objects(mine, geologist):
    drawn_faces(geologist, 1)
    assert [labels.tally.has_objects for labels in teaching_labels(mine)] == [False]


def test_a_retired_domain_is_not_taught(mine, geologist):
    drawn_faces(geologist, 1)
    mine.classes.filter(name="Vein").update(retired=True)
    assert [region["class_id"] for region in taught(mine)[0]["regions"]] == [1]


def test_a_draft_never_replaces_a_drawing(geologist, new_model):
    started, opened = geologist.upload(), geologist.upload()
    geologist.save(started)
    as_opened = geologist.base(opened)
    model = new_model()
    draft(started, model)
    draft(opened, model)
    assert geologist.map(opened)["document"] == DRAFT
    assert geologist.save(opened, **as_opened).status_code == 200
    for face in (started, opened):
        assert (geologist.map(face)["document"], geologist.map(face)["drafted_by"]) == (TWO_DOMAINS, None)


def test_a_model_going_live_drafts_the_faces_that_nobody_has_started(mine, geologist, new_model):
    bare, drafted, corrected = (geologist.upload() for _ in range(3))
    old = new_model()
    draft(drafted, old)
    draft(corrected, old)
    geologist.save(corrected)
    make_live(new_model())
    later = geologist.upload()
    assert set(mine.jobs.filter(kind="draft").values_list("subject", flat=True)) == {bare, drafted, later}


def test_a_small_set_trains_on_all_its_photos_and_they_are_never_scored_later(mine, geologist):
    first = drawn_faces(geologist, 7)
    assert split_of(mine) == {"train": first, "validation": set(), "test": set()}
    drawn_faces(geologist, 13)
    grown = split_of(mine)
    assert first <= grown["train"]
    assert {part: len(faces) for part, faces in grown.items()} == {"train": 15, "validation": 2, "test": 3}
    assert split_of(mine) == grown


def test_a_heading_is_held_out_whole(mine, geologist):
    headings = [drawn_faces(geologist, 3, heading=name) for name in "ABCDE"]
    chosen = split_of(mine)
    assert chosen["test"] in headings
    assert chosen["validation"] in headings


def test_a_test_photo_found_to_be_in_a_training_heading_is_left_out(mine, geologist):
    drawn_faces(geologist, 10)
    before = split_of(mine)
    trained, tested = min(before["train"]), min(before["test"])
    for face in (trained, tested):
        geologist.ok("PUT", f"faces/{face}", {"name": "face", "heading": "Norte"})
    assert tested not in set().union(*split_of(mine).values())


def test_the_only_photo_of_a_domain_is_not_held_out(mine, geologist):
    drawn_faces(geologist, 9)
    first = min(mine.faces.all(), key=lambda face: face.photo.sha256)
    geologist.save(first.pk, document(rectangle(0, 0, 9, 9, class_id=3)))
    assert str(first.pk) in split_of(mine)["train"]


def merge(administrator, name, into):
    return administrator.call("POST", f"classes/{administrator.mine.classes.get(name=name).pk}/merge", {"into": into})


def test_a_merged_domain_teaches_the_one_that_stays_until_it_is_restored(mine, geologist, administrator):
    [face] = drawn_faces(geologist, 1)
    assert merge(administrator, "Vein", into=1).json()["retired"]
    assert [region["class_id"] for region in taught(mine)[0]["regions"]] == [1, 1]
    assert merge(administrator, "Andesite", into=3).status_code == 200
    assert [region["class_id"] for region in taught(mine)[0]["regions"]] == [3, 3]
    assert geologist.map(face)["document"] == TWO_DOMAINS
    administrator.ok("PATCH", f"classes/{mine.classes.get(name='Vein').pk}", {"retired": False})
    assert [region["class_id"] for region in taught(mine)[0]["regions"]] == [3, 2]


def test_a_merge_needs_another_domain_that_is_in_use(administrator):
    merge(administrator, "Vein", into=1)
    for name, into in (("Andesite", 1), ("Andesite", 2), ("Andesite", 99), ("Lamp", 1)):
        assert "another domain that is in use" in merge(administrator, name, into).json()["message"]


def test_core_always_trains_and_is_neither_drafted_nor_counted_as_a_face(mine, geologist, administrator, new_model):
    sorted_core = {geologist.upload(kind="core", rock_type=" vein") for _ in range(10)}
    bare_core, face = geologist.upload(kind="core"), geologist.upload()
    assert split_of(mine) == {"train": sorted_core, "validation": set(), "test": set()}
    assert {region["class_id"] for each in taught(mine) for region in each["regions"]} == {2}
    make_live(new_model())
    assert [job.subject for job in mine.jobs.filter(kind="draft")] == [face]
    assert administrator.ok("GET", "kpis")["open_faces"] == 1
    listed = geologist.ok("GET", "faces", {"kind": "core"})
    assert ({each["id"] for each in listed["results"]}, listed["count"]) == ({*sorted_core, bare_core}, 11)


def test_a_folder_that_names_no_domain_is_refused(mine, geologist):
    assert (
        'No domain is named "Dacite"'
        in geologist.send(photo_bytes(), kind="core", rock_type="Dacite").json()["message"]
    )
    assert geologist.send(photo_bytes(), rock_type="Vein").status_code == 400
    assert not mine.faces.exists()
