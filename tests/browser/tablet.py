"""What happens to a visitor's device: tabs, the camera, and a network that comes and goes."""

import contextlib
from types import SimpleNamespace

import psutil
from playwright.sync_api import expect

from tests.browser.visitor import Visitor
from tests.site import wait_for

READ_JOURNAL = """async (store) => {
    const { name } = (await indexedDB.databases()).find(({ name }) => name.includes("journal"));
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    return result((await result(indexedDB.open(name))).transaction(store).objectStore(store).getAll());
}"""
CACHED_ADDRESSES = """async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => url);
}"""


def another_tab(visitor):
    same_profile = SimpleNamespace(new_context=lambda **options: visitor.page.context)
    tab = Visitor(same_profile, visitor.site_url)
    tab.faults = visitor.faults
    return tab


def cold_start(visitor, address="/"):
    """Closes the tab with no warning, as a crash does, and opens the app again."""
    tab = another_tab(visitor)
    visitor.page.close()
    tab.page.goto(address)
    return tab


def open_installed(visitor, address):
    visitor.page.goto(address)
    expect(sync_status(visitor)).to_be_visible()
    wait_for(lambda: visitor.page.evaluate("!!navigator.serviceWorker.controller"))


def cut_network(visitor):
    visitor.page.context.set_offline(True)
    expect(sync_status(visitor)).to_contain_text("No network")


def restore_network(visitor):
    visitor.page.context.set_offline(False)


@contextlib.contextmanager
def hanging(site):
    """The server takes connections and answers none, like a radio link at the edge of its range."""
    server = psutil.Process(site.process.pid)
    server.suspend()
    try:
        yield
    finally:
        server.resume()


def sync_status(visitor):
    return visitor.page.get_by_role("banner").get_by_role("button", name="Sync:")


def listed(visitor, title):
    return visitor.page.get_by_role("list", name=title).get_by_role("link")


def cached_photos(visitor):
    return [url for url in visitor.page.evaluate(CACHED_ADDRESSES) if "/api/" in url]


def journal(visitor, store):
    return visitor.page.evaluate(READ_JOURNAL, store)
