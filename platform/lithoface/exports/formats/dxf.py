"""DXF R12, which is written as it is made: a document in memory would need a kilobyte for each triangle."""

import functools
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any

import numpy as np
from ezdxf.addons.r12writer import R12FastStreamWriter
from ezdxf.colors import DXF_DEFAULT_COLORS, int2rgb
from PIL import ImageColor

from lithoface.exports.features import Drawing, Feature
from lithoface.exports.layers import Layer
from lithoface.exports.placed import placed_maps
from lithoface.exports.scope import Progress, Scope


def write(scope: Scope, folder: Path, progress: Progress) -> dict[str, Any]:
    drawing = Drawing(scope)
    faces = placed_maps(scope, lambda done: progress(done / 2))
    _write_file(folder / "faces.dxf", drawing.remark, (feature for face in faces for feature in drawing.of_face(face)))
    _write_file(folder / "model.dxf", drawing.remark, drawing.of_model(lambda done: progress((1 + done) / 2)))
    return drawing.notes()


def _write_file(path: Path, remark: str, features: Iterable[Feature]) -> None:
    layers: dict[str, Layer] = {}
    low, high = np.full(3, np.inf), np.full(3, -np.inf)
    with tempfile.TemporaryFile("w+", encoding="ascii") as entities:
        dxf = R12FastStreamWriter(entities)
        for feature in features:
            layers[feature.layer.code] = feature.layer
            low, high = np.minimum(low, feature.vertices.min(axis=0)), np.maximum(high, feature.vertices.max(axis=0))
            if feature.triangles is None:
                _add_string(dxf, feature)
            else:
                entities.writelines(_triangles(feature.layer.code, feature.vertices, feature.triangles))
        dxf.close()
        if layers:
            with path.open("w", encoding="ascii", newline="\r\n") as file:
                file.write(f"999\n{remark}\n")
                _write_head(file, list(layers.values()), low, high)
                entities.seek(0)
                shutil.copyfileobj(entities, file)


def _add_string(dxf: R12FastStreamWriter, feature: Feature) -> None:
    layer, vertices = feature.layer.code, feature.vertices.round(4)
    if len(vertices) == 1:
        dxf.add_point(vertices[0].tolist(), layer=layer)
    else:
        is_closed = len(vertices) > 3 and np.array_equal(vertices[0], vertices[-1])
        dxf.add_polyline((vertices[:-1] if is_closed else vertices).tolist(), closed=is_closed, layer=layer)


def _triangles(layer: str, vertices: np.ndarray, triangles: np.ndarray) -> Iterator[str]:
    """Each number is formatted once, which is several times quicker than ezdxf. The fourth corner repeats the third."""
    corners = "".join(f"1{n}\n%s\n2{n}\n%s\n3{n}\n%s\n" for n in range(4))
    entity = f"0\n3DFACE\n8\n{layer}\n{corners}"
    numbers = [(f"{x:.4f}", f"{y:.4f}", f"{z:.4f}") for x, y, z in vertices.tolist()]
    return (entity % (*numbers[a], *numbers[b], *numbers[c], *numbers[c]) for a, b, c in triangles.tolist())


def _write_head(file: IO[str], layers: list[Layer], low: np.ndarray, high: np.ndarray) -> None:
    """ezdxf's stream writer has neither the extents, by which a reader finds the drawing, nor layers' colours."""
    tags: list[tuple[int, object]] = [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]
    for name, corner in (("$EXTMIN", low), ("$EXTMAX", high)):
        tags += [(9, name), *zip((10, 20, 30), corner.round(4).tolist(), strict=True)]
    tags += [(0, "ENDSEC"), (0, "SECTION"), (2, "TABLES"), (0, "TABLE"), (2, "LTYPE"), (70, 1)]
    tags += [(0, "LTYPE"), (2, "CONTINUOUS"), (70, 0), (3, "Solid line"), (72, 65), (73, 0), (40, 0.0), (0, "ENDTAB")]
    tags += [(0, "TABLE"), (2, "LAYER"), (70, len(layers))]
    for layer in layers:
        tags += [(0, "LAYER"), (2, layer.code), (70, 0), (62, _nearest_colour(layer.colour)), (6, "CONTINUOUS")]
    file.writelines(f"{code}\n{value}\n" for code, value in [*tags, (0, "ENDTAB"), (0, "ENDSEC")])


@functools.cache
def _nearest_colour(colour: str) -> int:
    palette = np.array([int2rgb(each) for each in DXF_DEFAULT_COLORS[1:256]])
    return 1 + int(np.square(palette - ImageColor.getrgb(colour)).sum(axis=1).argmin())
