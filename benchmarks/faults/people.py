"""Clients who upload, save and review, and who repeat a request that got no answer, as the pages do."""

import hashlib
import itertools
import queue
import threading
import time
import uuid
from random import Random
from typing import Any

import requests

from benchmarks.faults import pictures
from benchmarks.faults.ledger import Ledger
from benchmarks.faults.services import PATIENCE_SECONDS

OUTAGES = {"no_database", "disk_full"}
RETRY_SECONDS = 0.2
# The longest pauses. Each is drawn evenly from nothing up to this.
UPLOAD_SECONDS, SAVE_SECONDS = 2.5, 0.6
# Every so many faces is left to its draft.
UNMAPPED_EVERY = 4
REJECTED_SHARE = 0.3


class Client:
    def __init__(self, mine_url: str, token: str, ledger: Ledger) -> None:
        self._mine_url, self._ledger, self._session = mine_url, ledger, requests.Session()
        self._session.headers["Authorization"] = f"Bearer {token}"

    def ask(self, method: str, path: str, *, if_repeated: str = "", **request: Any) -> Any:
        """`if_repeated` is the refusal which means that an earlier try got through, though its answer was lost."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        for tries in itertools.count():
            if time.monotonic() > deadline:
                break
            time.sleep(RETRY_SECONDS if tries else 0)
            try:
                response = self._session.request(method, f"{self._mine_url}/{path}", timeout=60, **request)
            except requests.RequestException:
                continue
            answer = response.json() if "json" in response.headers.get("Content-Type", "") else {}
            if response.ok or (tries and answer.get("code") == if_repeated):
                return answer
            if answer.get("code") in OUTAGES:
                self._ledger.outages.append(answer["code"])
                continue
            self._ledger.surprises.append(f"{method} {path}: {response.status_code} {response.text[:200]}")
            if response.status_code < 500:
                break
        raise RuntimeError(f"{method} {path} never succeeded. {self._ledger.surprises[-1:]}")


class Shift:
    """Each of its methods is one person's loop, which ends once `is_over` is set."""

    def __init__(self, site_url: str, access: dict[str, str]) -> None:
        self.ledger, self.is_over = Ledger(), threading.Event()
        self._mine_url, self._access = f"{site_url}/api/v1/mines/{access['mine']}", access
        self._to_map: queue.SimpleQueue[tuple[str, int]] = queue.SimpleQueue()

    def client(self, role: str) -> Client:
        return Client(self._mine_url, self._access[role], self.ledger)

    def upload(self, random: Random) -> None:
        geologist = self.client("geologist")
        for number in itertools.count(1):
            contact = random.randrange(200, 440)
            photo = pictures.jpeg(contact, random.getrandbits(64))
            face = geologist.ask("POST", "faces", files={"file": (f"F{number}.jpg", photo)})["face"]["id"]
            self.ledger.uploads[face] = hashlib.sha256(photo).hexdigest()
            if number % UNMAPPED_EVERY:
                self._to_map.put((face, contact))
            if self.is_over.wait(random.uniform(0, UPLOAD_SECONDS)):
                return

    def map_and_review(self, random: Random) -> None:
        geologist, reviewer = self.client("geologist"), self.client("reviewer")
        face, contact = self._to_map.get(timeout=PATIENCE_SECONDS)
        while revision := self._draw(geologist, face, contact, random):
            kind = "reject" if random.random() < REJECTED_SHARE else "accept"
            decision = {"revision": revision, **({"reason": "Look again."} if kind == "reject" else {})}
            reviewer.ask("POST", f"faces/{face}/{kind}", json=decision, if_repeated="wrong_state")
            self.ledger.decisions[revision] = f"{kind}ed"
            if kind == "accept":
                try:
                    face, contact = self._to_map.get_nowait()
                except queue.Empty:
                    geologist.ask("POST", f"faces/{face}/reopen", json={}, if_repeated="wrong_state")

    def _draw(self, geologist: Client, face: str, contact: int, random: Random) -> str | None:
        """Gives the revision that was submitted. The end of the shift leaves a working copy."""
        opened = geologist.ask("GET", f"faces/{face}/map")
        base = {"version": opened["version"], "parent": opened["parent"], "drawing": str(uuid.uuid4())}
        for step in range(1, random.randint(2, 6)):
            document = pictures.drawn(contact, random.getrandbits(64))
            geologist.ask("PUT", f"faces/{face}/map", json={**base, "step": step, "document": document})
            self.ledger.working_copies[face] = document
            self.ledger.saves.append(face)
            if self.is_over.wait(random.uniform(0, SAVE_SECONDS)):
                return None
            # The next save would hide the loss of this one.
            if geologist.ask("GET", f"faces/{face}/map")["document"] != document:
                self.ledger.forgotten_saves.append(face)
        revision: str = geologist.ask("POST", f"faces/{face}/submit", json=base)["parent"]
        self.ledger.submissions[revision] = self.ledger.working_copies.pop(face)
        return revision
