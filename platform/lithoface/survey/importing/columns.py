"""The titles that surveyors give their columns, in English and Spanish."""

import re

from lithoface.maps.naming.words import words_of

TITLES = {
    "easting": "x, e, east, easting, eastings, este, abscisa",
    "northing": "y, n, north, northing, northings, norte, ordenada",
    "elevation": "z, rl, elev, elevation, cota, elevacion, altitud, altitude",
    "azimuth": "azimuth, azimut, acimut, az, azi, azm, azim, bearing, brg, direction, direccion, rumbo",
    "plunge": "plunge, inclination, incl, inclinacion, inc, buzamiento, dip",
    "distance": "distance, dist, distancia",
    "width": "width, ancho, anchura",
    "station": "station, stn, sta, peg, point, pt, estacion, est, punto, pto",
    "face": "face, frente, photo, foto, round, disparo",
    "heading": "heading, drive, drift, labor",
    "level": "level, lvl, nivel, nv",
    "sample": "sample, samples, sampleid, sampid, sampleno, samp, muestra, muestras, tag, ticket",
    "element": "element, analyte, elemento, analito",
    "result": "result, value, grade, assay, resultado, valor, ley",
    "unit": "unit, units, unidad, unidades",
}
MEANINGS = {title: meaning for meaning, titles in TITLES.items() for title in titles.split(", ")}
NAMING = {"id", "name", "no", "nr", "nro", "num", "number", "code", "label", "nombre", "numero", "codigo", "cod"}
FILLERS = {"de", "del", "of", "coord", "coordinate", "coordenada", "utm", "grid", "mine", "local", "survey", "mina"}
UNITS = {
    **dict.fromkeys(("m", "metres", "meters", "metros", "msnm", "masl"), "metres"),
    **dict.fromkeys(("ft", "feet", "usft", "pies"), "feet"),
    **dict.fromkeys(("deg", "degrees", "grados"), "degrees"),
    **dict.fromkeys(("gon", "grad", "grads", "cm", "mm", "km", "rad"), "other"),
}
# A word such as `point` in `Point X`, or `face` in `Face width`, says only whose the measure is.
OWNERS = {"station", "face", "heading"}
MEASURES = {"easting", "northing", "elevation", "azimuth", "plunge", "distance", "width"}


def meaning_of(title: str) -> str:
    """One of `TITLES`, "name" for a bare `ID` or `Name`, or ""."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"\b[Nn][°º]", "no ", title))
    bare = re.sub(r"(?<=\S)\s*[(\[].*", "", spaced)
    words = [word for word in words_of(bare) if word not in FILLERS and word not in UNITS]
    meanings = {MEANINGS.get(word, "") for word in words if word not in NAMING}
    if meanings & MEASURES:
        meanings -= OWNERS
    if meanings == {"heading"} and unit_of(title) == "degrees":
        return "azimuth"
    if words and not meanings:
        return "name"
    return meanings.pop() if len(meanings) == 1 else ""


def unit_of(title: str) -> str:
    if "%" in title:
        return "other"
    if title.strip("()[] ") in ("°", "º") or re.search(r"[(\[][°º]", title):
        return "degrees"
    return next((UNITS[word] for word in words_of(title) if word in UNITS), "")
