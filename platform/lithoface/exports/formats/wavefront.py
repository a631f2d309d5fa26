"""One OBJ file and its materials."""

from pathlib import Path
from types import TracebackType

import numpy as np
from PIL import ImageColor


class ObjFile:
    """Nothing is written where no mesh is added."""

    def __init__(self, path: Path, remark: str) -> None:
        self._path, self._vertices = path, 0
        self._materials: dict[str, str] = {}
        self._file = path.open("w", encoding="ascii", newline="\n")
        self._file.write(f"# {remark}\nmtllib {path.stem}.mtl\n")

    def __enter__(self) -> ObjFile:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self._file.close()
        if self._materials:
            materials = "".join(f"newmtl {name}\n{lines}\n\n" for name, lines in self._materials.items())
            self._path.with_suffix(".mtl").write_text(materials, "ascii", newline="\n")
        else:
            self._path.unlink()

    def add_coloured(self, name: str, colour: str, vertices: np.ndarray, triangles: np.ndarray) -> None:
        self._materials[name] = "Kd " + " ".join(f"{value / 255:.3f}" for value in ImageColor.getrgb(colour))
        self._add(name, vertices, triangles, "f {0} {1} {2}\n")

    def add_textured(self, name: str, image: str, vertices: np.ndarray, triangles: np.ndarray, uv: np.ndarray) -> None:
        """A file holds only textured meshes or none, so that a vertex and its place in the texture share a number."""
        self._materials[name] = f"Kd 1 1 1\nmap_Kd {image}"
        self._add(name, vertices, triangles, "f {0}/{0} {1}/{1} {2}/{2}\n", uv)

    def _add(
        self, name: str, vertices: np.ndarray, triangles: np.ndarray, row: str, uv: np.ndarray | None = None
    ) -> None:
        self._file.write(f"o {name}\nusemtl {name}\n")
        self._file.writelines(f"v {x:.4f} {y:.4f} {z:.4f}\n" for x, y, z in vertices.tolist())
        if uv is not None:
            self._file.writelines(f"vt {u:.6f} {v:.6f}\n" for u, v in uv.tolist())
        self._file.writelines(row.format(*corners) for corners in (triangles + self._vertices + 1).tolist())
        self._vertices += len(vertices)
