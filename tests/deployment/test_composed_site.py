"""One site, grown from an embedded one's backup: PostgreSQL, Redis, S3 and HTTPS, with no shared folder."""

import io
import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.files.base import ContentFile
from PIL import Image

from lithoface.common.bucket import Bucket
from lithoface.common.processes import stop
from tests.backups.contents import KEPT, files_of, tables_of
from tests.deployment.composed import Composed
from tests.deployment.programs import require, seaweedfs
from tests.generated import face_jpeg
from tests.ml.made_up import write_weights
from tests.site import site_in, wait_for
from tests.support import photo_bytes
from tests.whole_loop import REVIEWER, Client, succeeded

LITHOFACE = ("web", "scheduler", "training", "drafts", "mail", "model3d", "exchange", "watch")


@pytest.fixture(scope="module")
def s3(tmp_path_factory):
    with seaweedfs(tmp_path_factory.mktemp("s3")) as options:
        yield options


@pytest.fixture(scope="module")
def bucket(s3):
    return Bucket(**s3, region_name="us-east-1")


@pytest.fixture(scope="module")
def composed(s3, tmp_path_factory):
    require("redis-server", "redis-cli", "caddy", "wget")
    if not os.environ.get("DATABASE_URL"):
        pytest.skip("DATABASE_URL names no PostgreSQL server.")
    folder = tmp_path_factory.mktemp("composed")
    with site_in(folder) as site, Composed(folder, site.environment["DATABASE_URL"], s3) as composed:
        composed.start("migrate")
        assert composed.processes["migrate"].wait() == 0, composed.output("migrate")
        succeeded(composed.run("migrate", "lithoface", "restore", KEPT[0]))
        succeeded(composed.run("migrate", "lithoface", "add_weights", write_weights(folder)))
        for name in ("redis", "proxy", *LITHOFACE):
            composed.start(name)
        composed.wait_until_healthy("web", "proxy")
        wait_for(composed.authority.exists)
        yield composed


@pytest.fixture(scope="module")
def client(composed):
    return Client(composed.url, str(composed.authority)).sign_in()


def test_every_service_passes_its_own_health_check(composed):
    assert composed.services.keys() - composed.processes.keys() == {"postgres", "training-gpu"}
    composed.wait_until_healthy("redis", *LITHOFACE)


def test_a_photo_goes_from_the_watched_folder_to_an_export_through_five_processes(composed, client):
    (composed.folder / "incoming/watched.jpg").write_bytes(face_jpeg(7))
    [face] = wait_for(lambda: [each for each in client.get("faces")["results"] if "watched" in each["name"]])
    reviewer = Client(composed.url, str(composed.authority)).sign_in(REVIEWER)
    client.sign_off(face["id"], client.draft_of(face["id"])["document"] | {"objects": []}, reviewer)
    client.place_and_build(face["id"])
    assert [name for name in client.export("coco").namelist() if name.endswith(".json")]
    preview = client.session.get(composed.url + face["urls"]["preview"])
    assert Image.open(io.BytesIO(preview.content)).size == (512, 384)
    assert all(cookie.secure for cookie in client.session.cookies)
    assert list(composed.folder.glob("*/files")) == []


def test_a_backup_from_postgresql_and_s3_is_consistent_while_photos_arrive(composed, client):
    done, file = threading.Event(), composed.folder / "backup.zip"

    def keep_uploading():
        while not done.wait(0.1):
            client.upload(photo_bytes())

    client.upload(photo_bytes())
    with ThreadPoolExecutor() as thread:
        uploads = thread.submit(keep_uploading)
        try:
            result = composed.run("migrate", "lithoface", "backup", file)
        finally:
            done.set()
        uploads.result()
    succeeded(result)
    tables = tables_of(file)
    faces = {face["id"] for face in tables["maps.face"]}
    assert faces == {event["face_id"] for event in tables["maps.event"]}
    assert len(tables_of(KEPT[0])["maps.face"]) + 1 < len(faces) == len(tables["photos.photo"])
    assert files_of(KEPT[0]).items() < files_of(file).items()


def test_a_training_that_is_killed_goes_on_at_a_worker_that_shares_no_folder_with_it(composed, client, bucket):
    # One stage is enough here, and gets all of the short time.
    for each in client.get("/mines")[0]["classes"]:
        if each["kind"] == "object":
            client.call("PATCH", f"classes/{each['id']}", retired=True)
    client.call("POST", "training", minutes=0.75, go_on=True, afresh=True)
    wait_for(lambda: list(bucket.names_in("checkpoints")))
    stop(composed.processes["training"])
    composed.start("training", replica="-2")
    client.finished("training")

    model = client.get("models")[0]
    stages = client.get(f"models/{model['id']}/snapshot")["settings"]["stages"]
    assert 0 < stages["domains"]["resumed_at_step"] <= stages["domains"]["steps"]
    assert wait_for(lambda: not list(bucket.names_in("checkpoints")))
    assert "Traceback" not in "".join(map(composed.output, composed.processes))


def test_a_bucket_behaves_as_a_folder_does(s3, bucket):
    assert bucket.save("cache/año/a", ContentFile(b"first")) == bucket.save("cache/año/a", ContentFile(b"second"))
    with bucket.open("cache/año/a") as stored:
        assert (stored.size, stored.read()) == (6, b"second")
    assert (list(bucket.names_in("cache/año")), list(bucket.names_in("cache/a"))) == (["cache/año/a"], [])
    bucket.delete("cache/año/a")
    assert not bucket.exists("cache/año/a")
    with pytest.raises(FileNotFoundError):
        bucket.open("cache/año/a")

    with pytest.raises(OSError, match=r"bucket faces at http://127\.0\.0\.1:\d+ failed: .*SignatureDoesNotMatch"):
        Bucket(**s3 | {"secret_key": "mistyped"}, region_name="us-east-1").open("a")
    with pytest.raises(OSError, match="NoSuchBucket") as failure:
        list(Bucket(**s3 | {"bucket_name": "mistyped"}, region_name="us-east-1").names_in(""))
    assert not isinstance(failure.value, FileNotFoundError)
