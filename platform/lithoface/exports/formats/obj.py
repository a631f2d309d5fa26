"""OBJ: the faces with their photos, clean and mapped, their domains as coloured meshes, and the 3D model."""

import contextlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from lithoface.exports.features import Drawing, Feature
from lithoface.exports.formats.wavefront import ObjFile
from lithoface.exports.pictures import View, clean_picture, mapped_picture
from lithoface.exports.placed import placed_maps
from lithoface.exports.scope import Progress, Scope
from lithoface.exports.sections import triangles_of
from lithoface.photos.files import jpeg

TEXTURE_SIDE = 2048
FACES_SHARE = 0.9


def write(scope: Scope, folder: Path, progress: Progress) -> dict[str, Any]:
    drawing = Drawing(scope)
    remark = f"{drawing.remark}. X is easting, Y is northing and Z is up."
    (folder / "textures").mkdir()
    with contextlib.ExitStack() as stack:
        names = ("clean", "mapped", "domains", "model")
        files = {name: stack.enter_context(ObjFile(folder / f"{name}.obj", remark)) for name in names}
        for face in placed_maps(scope, lambda done: progress(done * FACES_SHARE)):
            view = View.around(face.shapes.outline, min(TEXTURE_SIDE, max(face.map.size)))
            clean = clean_picture(face.map.photo, face.frame, view)
            mapped = mapped_picture(clean, view, face.shapes.domains, drawing.domains)
            vertices, triangles = triangles_of(face.shapes.outline)
            uv = view.pixels_of(vertices) / view.size * (1, -1) + (0, 1)
            for name, picture in (("clean", clean), ("mapped", mapped)):
                image = f"textures/{face.map.stem}-{name}.jpg"
                (folder / image).write_bytes(jpeg(picture))
                files[name].add_textured(face.map.stem, image, face.in_grid(vertices), triangles, uv.clip(0, 1))
            _add_meshes(files["domains"], drawing.of_face(face))
        _add_meshes(files["model"], drawing.of_model(lambda done: progress(FACES_SHARE + done * (1 - FACES_SHARE))))
    notes = drawing.notes()
    return notes | {"layers": [layer for layer in notes["layers"] if layer["group"] in files]}


def _add_meshes(file: ObjFile, features: Iterable[Feature]) -> None:
    for each in features:
        if each.triangles is not None:
            file.add_coloured(each.layer.code, each.layer.colour, each.vertices, each.triangles)
