import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
import waitress

from lithoface.web import lanes
from tests.site import wait_for


class Server:
    """With one thread for all but saves. A request under /held/ lasts until `release` is set."""

    def __init__(self, clients):
        self.clients, self.started, self.release = clients, [], threading.Event()
        self.waitress = waitress.create_server(self.application, host="127.0.0.1", port=0, _dispatcher=lanes.Lanes(1))

    def application(self, environ, start_response):
        self.started.append(environ["PATH_INFO"])
        if environ["PATH_INFO"].startswith("/held/"):
            self.release.wait()
        start_response("200 OK", [("Content-Length", "0")])
        return []

    def ask(self, method, path):
        address = f"http://127.0.0.1:{self.waitress.effective_port}{path}"
        return self.clients.submit(requests.request, method, address, timeout=60)

    def hold(self, method, path):
        held = self.ask(method, path)
        wait_for(lambda: path in self.started)
        return held


@pytest.fixture
def server():
    with ThreadPoolExecutor() as clients:
        server = Server(clients)
        threading.Thread(target=server.waitress.run, daemon=True).start()
        yield server
        server.release.set()
    server.waitress.trigger.pull_trigger(server.waitress.close)


def test_a_save_is_answered_while_every_other_thread_is_busy(server):
    busy = server.hold("GET", "/held/map")
    assert server.ask("PUT", "/face/map").result().ok
    assert not busy.done()


def test_other_requests_wait_for_a_save(server, monkeypatch):
    monkeypatch.setattr(lanes, "MOST_SECONDS_GIVEN", 600)
    server.hold("PUT", "/held/map")
    listing = server.ask("GET", "/faces")
    with pytest.raises(TimeoutError):
        listing.result(0.3)
    server.release.set()
    assert listing.result().ok


def test_a_save_that_is_stuck_does_not_stop_the_site(server):
    stuck = server.hold("PUT", "/held/map")
    assert server.ask("GET", "/faces").result().ok
    assert not stuck.done()
