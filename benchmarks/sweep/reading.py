"""Every endpoint of a mine that reads, found in the API's own description."""

import re
import sys
from statistics import median

from benchmarks.api.own_site import Lithoface
from benchmarks.sweep.timing import Times, newest, settle

REPEATS = 3
MINE = "/api/v1/mines/{mine_id}/"
QUERIES = {"kpis/faces": "?of=cycle"}
# Each reads one row or file that the made-up mine does not have. Archives are timed with their exports.
LEFT_OUT = re.compile(r"(exports|imports|opinions)/\{id\}|model/meshes|.*/mask$")


def time_endpoints(site: Lithoface) -> Times:
    client, times = site.client, {}
    face, revisions = _drafted_face(site)
    client.send("GET", f"{site.mine}/faces/{face}/features")
    settle(site)
    model = client.json("GET", f"{site.mine}/models")[0]["id"]
    values = {"face_id": face, "kind": "preview", "halvings": 0, "column": 0, "row": 0, "other": revisions[-1]}
    for address, methods in client.json("GET", "/api/v1/schema")["paths"].items():
        name = address.removeprefix(MINE)
        if "get" in methods and address.startswith(MINE) and not LEFT_OUT.match(name):
            path = name.format(id=model if name.startswith("models") else revisions[0], **values)
            turns = []
            for _ in range(REPEATS):
                client.seconds = 0
                client.send("GET", f"{site.mine}/{path}{QUERIES.get(name, '')}")
                turns.append(client.seconds)
            times[f"GET {name}"] = median(turns)
    return times


def _drafted_face(site: Lithoface) -> tuple[str, list[str]]:
    """One that waits for a reviewer, and its revisions from its draft on."""
    for face in newest(site, "in_review", 50):
        revisions = site.client.json("GET", f"{site.mine}/faces/{face['id']}/revisions")
        if revisions[0]["kind"] == "prediction":
            return face["id"], [each["id"] for each in revisions]
    sys.exit("No face that waits for a reviewer began as a draft.")
