"""Exporting to a folder that people keep."""

import json
from pathlib import Path

import pytest

from lithoface.common.errors import Refusal


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_stale_files_go_and_everybody_elses_stay(drive, export, out):
    faces = [drive.face(name, north=None) for name in ("Kept", "Withdrawn", "Annotated")]
    stems = {face["name"]: face["stem"] for face in export("pdf")["faces"]}
    (out / "notes.txt").write_text("Mine.")
    (out / "manifest-of-mine.json").write_text("[]")
    (out / f"{stems['Annotated']}.pdf").write_text("With my remarks.")
    written = (out / f"{stems['Kept']}.pdf").stat()
    for face in faces[1:]:
        drive.withdraw(face)
    export("pdf")

    ours = {"manifest-pdf.json", f"{stems['Kept']}.pdf"}
    assert set(contents(out)) == {*ours, "notes.txt", "manifest-of-mine.json", f"{stems['Annotated']}.pdf"}
    assert (out / f"{stems['Kept']}.pdf").stat().st_ino == written.st_ino


def test_the_last_withdrawal_empties_the_export(drive, export, out):
    face = drive.face()
    formats = ("obj", "dxf", "omf", "surpac")
    for format in formats:
        export(format)
    drive.withdraw(face)
    for format in formats:
        assert export(format)["faces"] == []
    assert {path.name for path in out.iterdir()} == {f"manifest-{format}.json" for format in formats}


def test_a_file_that_is_not_ours_is_never_replaced(drive, export, out):
    drive.face()
    out.mkdir()
    (out / "survey.csv").write_text("The surveyor's own.")
    with pytest.raises(Refusal, match=r"survey\.csv"):
        export("csv")
    assert contents(out) == {"survey.csv": b"The surveyor's own."}


def test_one_places_export_does_not_replace_anothers(drive, export):
    drive.face("N1")
    drive.face("S1", heading="South drive", north=-9)
    assert [face["name"] for face in export("csv", "--heading", " north DRIVE")["faces"]] == ["N1"]
    with pytest.raises(Refusal, match="holds the csv export of Cerro Alto, -120, North drive"):
        export("csv", "--face", "s1")


def test_an_edited_manifest_deletes_nothing_outside_the_folder(drive, export, out):
    drive.face()
    manifest = export("csv")
    outside = out.parent / "collar.csv"
    outside.write_bytes((out / "collar.csv").read_bytes())
    manifest["files"] += [each | {"path": f"../{each['path']}"} for each in manifest["files"]]
    (out / "manifest-csv.json").write_text(json.dumps(manifest))
    export("csv")
    assert outside.exists()


def test_a_run_that_was_cut_short_is_cleaned_up_by_the_next(drive, export, out, monkeypatch):
    drive.face("First", north=None)
    export("pdf")
    second = drive.face("Second", north=None)
    replace = Path.replace

    def interrupted(source, target):
        if target.name == "manifest-pdf.json":
            raise KeyboardInterrupt
        return replace(source, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", interrupted)
        export("pdf")
    assert len(list(out.glob("*.pdf"))) == 2
    drive.withdraw(second)
    manifest = export("pdf")
    assert set(contents(out)) == {"manifest-pdf.json", f"{manifest['faces'][0]['stem']}.pdf"}


def test_a_mistake_gets_its_cause_and_no_folder(drive, geologist, export, out):
    drive.face("F1", north=None)
    drive.face("F1", north=None, heading="South drive", is_accepted=False)
    geologist.upload(level="-150", heading="South drive")
    causes = {
        ("csv",): "no mapped face there has been placed",
        ("pdf", "--level", "-150"): "no face there has an accepted map",
        ("pdf", "--level", "120"): 'No level is named "120". This mine has: -120, -150',
        ("pdf", "--heading", "East"): "Choose from: North drive, South drive",
        ("pdf", "--heading", "South drive"): "Give the level too",
        ("pdf", "--face", "F1"): "Give the heading too",
        ("pdf", "--face", "F2"): 'No face there has the name or the id "F2"',
        ("onnx",): "has no model yet",
        ("onnx", "--model", "3"): "has no model 3",
    }
    for arguments, cause in causes.items():
        with pytest.raises(Refusal, match=cause):
            export(*arguments)
    assert not out.exists()
