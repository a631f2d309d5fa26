"""Reads each mine format back as vertices by layer, with other people's readers where there are any."""

import csv
from collections import defaultdict

import ezdxf
import numpy as np
import omf
import trimesh


def table(folder, name):
    with (folder / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def xyz(row):
    return [float(row[axis]) for axis in "xyz"]


def _csv(folder):
    for row in table(folder, "contacts"):
        prefix = "" if row["status"] == "accepted" else "UNACCEPTED_"
        yield from ((prefix + row[side], [xyz(row)]) for side in ("left_domain", "right_domain"))


def _dxf(folder):
    for path in folder.glob("*.dxf"):
        drawing = ezdxf.readfile(path)
        for entity in drawing.modelspace():
            assert entity.dxf.layer in drawing.layers
            if entity.dxftype() == "POLYLINE":
                assert entity.is_3d_polyline
                yield entity.dxf.layer, list(entity.points())
            else:
                yield entity.dxf.layer, entity.wcs_vertices() if entity.dxftype() == "3DFACE" else [entity.dxf.location]
        assert not drawing.audit().has_errors


def _obj(folder):
    for path in filter(lambda path: path.exists(), (folder / "domains.obj", folder / "model.obj")):
        for mesh in trimesh.load_scene(path).geometry.values():
            yield mesh.visual.material.name, mesh.vertices


def _omf(folder):
    for path in folder.glob("*.omf"):
        project = omf.OMFReader(str(path)).get_project()
        assert project.validate()
        yield from ((element.description, element.geometry.vertices.array) for element in project.elements)


def _surpac(folder):
    for path in folder.glob("*.str"):
        header, axis, *rows, end = csv.reader(path.read_text("ascii").splitlines(), skipinitialspace=True)
        assert (len(header), len(axis), rows[-1][0], end) == (4, 7, "0", ["0", "0.000", "0.000", "0.000", "END"])
        for string, y, x, z, *descriptions in rows:
            if string != "0":
                assert len(descriptions) == 4
                yield descriptions[0], [[float(x), float(y), float(z)]]


READERS = {"csv": _csv, "dxf": _dxf, "obj": _obj, "omf": _omf, "surpac": _surpac}


def layers_in(folder, format):
    found = defaultdict(list)
    for layer, vertices in READERS[format](folder):
        found[layer] += [list(vertex) for vertex in vertices]
    return {layer: np.array(vertices) for layer, vertices in found.items()}
