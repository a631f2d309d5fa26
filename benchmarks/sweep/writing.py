"""What people change in a day, and in setting a mine up. Jobs are finished between requests."""

import time
import uuid
from collections import defaultdict
from statistics import median
from typing import Any

from benchmarks.api.maps import regions_of
from benchmarks.api.own_site import Lithoface
from benchmarks.sweep.pictures import KINDS, SIZE, picture
from benchmarks.sweep.timing import Times, newest, settle

REPEATS = 3
BULK = 48
FACES_A_ROW = 10


class Clerk:
    def __init__(self, site: Lithoface) -> None:
        self.site = site
        self.turns: defaultdict[str, list[float]] = defaultdict(list)

    def ask(self, request: str, body: Any = None, file: tuple[str, bytes] | None = None, **values: Any) -> Any:
        """`request` is a method and a path, in which `values` are filled, and then any words that name it."""
        method, path, *_ = request.split()
        client, started = self.site.client, time.perf_counter()
        client.seconds = 0
        answer = client.json(method, f"{self.site.mine}/{path.format(**values)}".rstrip("/"), body, file)
        self.turns[request].append(client.seconds)
        settle(self.site)
        if path in ("exports", "faces") or path.endswith(("accept", "start")):
            self.turns[f"{request} and its jobs"].append(time.perf_counter() - started)
        return answer

    def map_of(self, face: str) -> dict[str, Any]:
        return self.site.client.json("GET", f"{self.site.mine}/faces/{face}/map")


def time_changes(site: Lithoface) -> Times:
    clerk = Clerk(site)
    clerk.ask("PATCH {none}", {"allows_self_review": True}, none="")
    faces = [_life_of_a_face(clerk, turn) for turn in range(REPEATS)]
    for turn, face in enumerate(reversed(faces)):
        clerk.ask("DELETE faces/{face}/placement", face=face)
        _administration(clerk, turn)
    _tables(clerk)
    _files(clerk)
    return {request.replace("{none}", "the mine"): median(turns) for request, turns in clerk.turns.items()}


def _life_of_a_face(clerk: Clerk, turn: int) -> str:
    place, seed = {"level": "1000", "heading": "Drive 1"}, KINDS + turn
    face = clerk.ask("POST faces", place, (f"new {turn}.jpg", picture(seed)))["face"]["id"]
    clerk.ask("PUT faces/{face}", place | {"name": f"Renamed {turn}"}, face=face)
    clerk.ask("PUT faces/{face}/placement", {"method": "advance", "advance": 3, "width": 5}, face=face)
    for decision in ("reject", "accept"):
        for request in ("PUT faces/{face}/map", "POST faces/{face}/submit"):
            current, document = clerk.map_of(face), {"regions": regions_of(seed, SIZE), "objects": []}
            base = {"version": current["version"], "parent": current["parent"]}
            drawn = {"drawing": str(uuid.uuid4()), "step": 1, "document": document}
            clerk.ask(request, base | drawn if request.startswith("PUT") else base, face=face)
        why = {"reason": "Look again."} if decision == "reject" else {}
        clerk.ask(f"POST faces/{{face}}/{decision}", {"revision": clerk.map_of(face)["parent"], **why}, face=face)
    withdrawal = {"revision": clerk.map_of(face)["parent"], "reason": "The wrong heading."}
    clerk.ask("POST faces/{face}/withdraw", withdrawal, face=face)
    clerk.ask("POST faces/{face}/reopen", {}, face=face)
    return face


def _administration(clerk: Clerk, turn: int) -> None:
    person = {"username": f"new{turn}", "role": "geologist", "password": "quartz and pyrite"}
    member = clerk.ask("POST people", person)["id"]
    clerk.ask("PATCH people/{id}", {"role": "reviewer"}, id=member)
    clerk.ask("DELETE people/{id}", id=member)
    added = clerk.ask("POST classes", {"kind": "object", "name": f"Mesh {turn}"})["id"]
    clerk.ask("PATCH classes/{id}", {"retired": True}, id=added)
    clerk.ask("PUT kpis/targets", {"acceptance_rate": 0.8 + turn / 100})
    clerk.ask("PATCH survey/conventions", {"densities": {"1": 2.7 + turn / 10}})
    clerk.ask("POST inbox/read", {})
    waiting = [face["id"] for face in newest(clerk.site, "in_review", BULK)]
    clerk.ask(f"POST faces/move of {BULK}", {"ids": waiting, "level": "1000", "heading": f"Crosscut {turn}"})


def _tables(clerk: Clerk) -> None:
    """They grow with the mine. Positions are only previewed, since storing them would model every face."""
    rows = range(clerk.site.faces // FACES_A_ROW)
    tables = {
        "stations": ["ID,X,Y,Z", *(f"S{row},350000.5,{8_650_000 + row},4000" for row in rows)],
        "assays": ["Sample,Au_ppm,Ag_ppm", *(f"A{row},{row % 50 / 10},<0.01" for row in rows)],
        "positions": ["Face,Station,Distance,Azimuth,Width", *(f"F{row},S{row},10,0,5" for row in rows)],
    }
    for name, lines in tables.items():
        file = f"{name}.csv", "\n".join(lines).encode()
        clerk.ask(f"POST survey/{name}/import preview", {"store": "false"}, file)
        if name != "positions":
            clerk.ask(f"POST survey/{name}/import", {"store": "true"}, file)


def _files(clerk: Clerk) -> None:
    face = newest(clerk.site, "accepted")[0]["id"]
    for _ in range(REPEATS):
        clerk.ask("POST exports of a face as DXF", {"format": "dxf", "face": face})
        upload = clerk.ask("POST imports", {"name": "One photo"})["id"]
        clerk.ask("POST imports/{id}/files", {}, ("one.jpg", picture(0) + uuid.uuid4().bytes), id=upload)
        clerk.ask("POST imports/{id}/inspect", {}, id=upload)
        clerk.ask("POST imports/{id}/start", {}, id=upload)
