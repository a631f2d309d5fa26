"""The stages of learning, on a mine that has given one rock two names."""

import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.visitor import photo
from tests.generated import face_jpeg, rendered, write_labelme

MINE = "Twins"


@pytest.mark.trains
def test_domains_that_look_alike_stop_training_until_they_are_merged(visit, site, tmp_path):
    site.start()
    ada = visit(site)
    ada.set_up_site(site, MINE)
    expect(ada.button("Add domain")).to_be_visible()
    imported = site.run(
        "import", with_a_second_name_for_andesite(write_labelme(tmp_path / "faces", 24)), "--mine", MINE
    )
    assert imported.returncode == 0, imported.stderr
    add_core_sorted_into_folders(ada, tmp_path / "core")
    read_readiness(ada)
    preview_augmentation(ada)
    be_stopped_and_merge(ada)
    train_and_read_the_model(ada)
    be_warned_of_a_dark_photo(ada, tmp_path)
    switch_models(ada, site)


def with_a_second_name_for_andesite(folder):
    for path in sorted(folder.glob("*.json"))[::2]:
        path.write_text(path.read_text().replace('"Andesite"', '"Dacite"'))
    return folder


def add_core_sorted_into_folders(ada, folder):
    for index, name in enumerate(("andesite", "Granite")):
        (folder / name).mkdir(parents=True)
        Image.fromarray(rendered(40 + index).image[100:200, 100:300]).save(folder / name / f"{name}.png")
    ada.page.reload()
    ada.go_to("Faces")
    ada.upload([photo("unmapped.jpg", face_jpeg(30))])
    expect(ada.faces).to_have_count(25)
    ada.page.get_by_role("link", name="Core and hand samples").click()
    expect(ada.heading("No core yet")).to_be_visible()
    ada.upload(folder, "Choose a folder")
    expect(ada.uploads.filter(has_text="Granite.png")).to_contain_text('No domain is named "Granite"')
    expect(ada.faces).to_have_text([re.compile("andesite.*Accepted")])


def read_readiness(ada):
    ada.go_to("Models")
    expect(ada.figure("Of core or samples")).to_have_text(re.compile(r"\D1$"))
    expect(ada.page.get_by_role("row", name=re.compile(r"^Andesite \d+ of 100 \d+% 1$"))).to_be_visible()
    expect(ada.page.get_by_role("region", name="Map these next").get_by_role("link")).to_contain_text(["unmapped"])


def preview_augmentation(ada):
    ada.page.get_by_role("button", name="How training varies your photos").click()
    ada.button("Preview on one of your photos").click()
    expect(ada.page.get_by_role("img", name="wet glare")).to_be_visible()
    expect(ada.page.get_by_role("figure")).to_have_count(11)


def be_stopped_and_merge(ada):
    page = ada.page
    ada.button("Train").click()
    stopped = page.get_by_role("alert", name="Training stopped")
    expect(stopped).to_contain_text(
        re.compile(r"(Andesite|Dacite) and (Andesite|Dacite) are mistaken for each other \d\d%")
    )
    expect(ada.button("Train anyway")).to_be_visible()
    expect(ada.heading("No model yet")).to_be_visible()
    page.get_by_role("button", name="Can the domains be told apart?").click()
    expect(page.get_by_role("table", name="Confusion matrix").get_by_role("row")).to_have_count(7)
    expect(page.get_by_role("img", name="Tiles of Andesite, taken for Dacite")).to_be_visible()

    stopped.get_by_role("button", name=re.compile("Merge (Andesite and Dacite|Dacite and Andesite)")).click()
    ada.dialog.get_by_label("The domain that stays").select_option(label="Andesite")
    ada.complete_dialog("Merge")
    expect(stopped).to_have_count(0)


def train_and_read_the_model(ada):
    page = ada.page
    model = ada.train_first_model()
    expect(model).to_contain_text("Andesite")
    expect(model).not_to_contain_text("Dacite")
    expect(model.get_by_role("figure", name="How often the model is right")).to_be_visible()
    expect(model.get_by_role("region", name="Its worst test photos").get_by_role("link")).to_have_count(4)
    with page.expect_download() as download:
        model.get_by_role("link", name="Download its photo list").click()
    snapshot = json.loads(download.value.path().read_text())
    assert sum(map(len, snapshot["splits"].values())) == 25
    assert [each["name"] for each in snapshot["classes"] if each["merged_into"]] == ["Dacite"]


def be_warned_of_a_dark_photo(ada, folder):
    Image.fromarray(rendered(31).image // 8).save(folder / "dark.png")
    ada.go_to("Faces")
    ada.upload(folder / "dark.png")
    ada.uploads.filter(has_text="dark.png").get_by_role("link").click()
    expect(ada.page.get_by_role("alert", name="only a guess")).to_contain_text("much darker")


def switch_models(ada, site):
    copy = "m = ModelVersion.objects.get(); m.pk, m.number, m.is_live = None, 2, False; m.save()"
    assert site.run("shell", "--command", copy).returncode == 0
    ada.go_to("Models")
    for number in (2, 1):
        model = ada.page.get_by_role("region", name=f"Model {number}")
        model.get_by_role("button", name="Make live").click()
        expect(model.get_by_text("Live", exact=True)).to_be_visible()
        expect(ada.page.get_by_text("Live", exact=True)).to_have_count(1)
