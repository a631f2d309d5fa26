"""A face sheet for each face."""

from pathlib import Path

from lithoface.exports.scope import Progress, Scope
from lithoface.exports.sheet.page import sheet_of
from lithoface.maps.selectors import faces_of


def write(scope: Scope, folder: Path, progress: Progress) -> None:
    for each in scope.maps(progress):
        (folder / f"{each.stem}.pdf").write_bytes(sheet_of(faces_of(scope.mine).get(pk=each.face_id), each))
