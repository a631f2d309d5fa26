"""Elements and their units, as laboratories head their columns."""

import functools
import re

from lithoface.maps.naming.words import folded

PARTS_PER_MILLION = {"g/t": 1, "ppm": 1, "ppb": 0.001, "%": 10_000, "kg/t": 1000, "oz/t": 240 / 7}
UNIT_SPELLINGS = {
    "ppm": r"ppm|mg/kg|[uμ]g/g",
    "ppb": r"ppb",
    "kg/t": r"kg[/_ ]t",
    "g/t": r"gr?[/_ -]?t(?:m|n|on|onne)?|gpt|g/mt",
    "oz/t": r"oz[/_ -]?(?:t|tc|st|ton)|opt",
    "%": r"%|pct|per ?cent|por ?ciento",
}
# No Y, N or I: in a sample sheet those head other things.
SYMBOLS = """Ag Al As Au B Ba Be Bi C Ca Cd Ce Co Cr Cs Cu F Fe Ga Ge Hg In Ir K La Li Mg Mn Mo Na Nb Nd Ni P Pb Pd Pt
Rb Re Rh Ru S Sb Sc Se Si Sn Sr Ta Te Th Ti Tl U V W Zn Zr Al2O3 CaO CaF2 Cr2O3 Fe2O3 K2O Li2O MgO P2O5 SiO2 TiO2 U3O8
WO3 AuEq AgEq CuEq ZnEq CuT CuS CuCN PbOx ZnOx"""
NAMES = {
    "Au": "gold oro",
    "Ag": "silver plata",
    "Cu": "copper cobre",
    "Pb": "lead plomo",
    "Zn": "zinc cinc",
    "Sn": "tin estano",
    "Fe": "iron hierro",
    "Ni": "nickel niquel",
    "Mo": "molybdenum molibdeno",
    "As": "arsenic arsenico",
}
BY_SPELLING = {symbol.lower(): symbol for symbol in SYMBOLS.split()} | {
    name: symbol for symbol, names in NAMES.items() for name in names.split()
}
LEADING_WORD = re.compile(r"\W*(?:(?:ley|grade|assay)[ _]+(?:de )?)?([a-z][a-z0-9]*?)(?:ppm|ppb|pct|gpt)?(?![a-z0-9])")


@functools.lru_cache(maxsize=1000)
def unit_in(text: str) -> str:
    spelt = folded(text)
    patterns = (
        (unit, rf"(?<![a-z])(?:{pattern})(?![a-z])|(?=%|pp)(?:{pattern})$") for unit, pattern in UNIT_SPELLINGS.items()
    )
    return next((unit for unit, pattern in patterns if re.search(pattern, spelt)), "")


@functools.lru_cache(maxsize=1000)
def element_in(text: str) -> str:
    """`Au` for `Ley Au (g/t)`, `AU_PPM` and `Gold`, and "" for what names no element."""
    spelt = folded(text)
    if not (found := LEADING_WORD.match(spelt)):
        return ""
    # `La fecha`, `In date` and `W (m)` begin like elements. What follows one is a unit, or a method such as AA23.
    is_result = unit_in(text) or re.fullmatch(
        r"\W*|[\W_]+(?:[a-z-]+[0-9]+[a-z]?|fa|aas?|icp|xrf|grade)\W*", spelt[found.end() :]
    )
    return BY_SPELLING.get(found[1], "") if is_result else ""
