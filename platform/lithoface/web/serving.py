"""Runs a site: the web server in threads of this process, and the workers as its children."""

import gc
import ipaddress
import socket
import threading
from collections.abc import Callable

import psutil
import waitress
from django.conf import settings
from django.core.management import CommandParser
from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

from lithoface.common.errors import Refusal
from lithoface.jobs.models import QUEUE_NAMES
from lithoface.jobs.supervisor import supervise
from lithoface.photos.decoding import MAX_BYTES
from lithoface.rest.refusing import JsonErrorChannel
from lithoface.web.lanes import Lanes

THREADS = 8
# A browser keeps up to six open. Windows can watch 512 sockets.
MOST_CONNECTIONS = 500
# A larger request waits in a temporary file. If that disk is full it is cut off, with no chance to say why.
MOST_BYTES_IN_MEMORY = 8 * 2**20
# An https address means a proxy in front, and only it knows who is asking and how.
BEHIND_PROXY = {"trusted_proxy": "*", "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto"}


def add_arguments(parser: CommandParser) -> None:
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves the whole network (default: %(default)s)")
    parser.add_argument("--no-workers", action="store_true", help="leave the jobs to `lithoface worker` elsewhere")


def serve(host: str, port: int, no_workers: bool, greeting: Callable[[str], str]) -> None:
    """Blocks until Ctrl+C. `greeting` turns the site's address into the lines that say how to sign in."""
    if not (settings.STATIC_ROOT / "index.html").exists():
        raise Refusal("The pages have not been built. Run `npm ci` and `npm run build` in frontend/.")
    try:
        listener = socket.create_server((host, port))
    except (OSError, OverflowError) as error:
        raise Refusal(f"Cannot listen on {host}:{port}: {error}. Choose another --port or --host.") from error
    bound_host, port = listener.getsockname()
    if not ipaddress.ip_address(bound_host).is_loopback:
        settings.ALLOWED_HOSTS += [host, *_names_of_this_machine()]
    server = waitress.create_server(
        get_wsgi_application(),
        sockets=[listener],
        _dispatcher=Lanes(THREADS),
        connection_limit=MOST_CONNECTIONS,
        asyncore_use_poll=True,
        inbuf_overflow=MOST_BYTES_IN_MEMORY,
        max_request_body_size=MAX_BYTES + 2**20,
        **(BEHIND_PROXY if settings.SITE_URL.startswith("https") else {}),
    )
    server.channel_class = JsonErrorChannel
    address = settings.SITE_URL or f"http://{socket.gethostname() if bound_host == '0.0.0.0' else host}:{port}"
    lines = greeting(address)
    # A large map is a few hundred thousand small lists. At Python's default pace, collecting them takes longer
    # than checking the map. At ten times this threshold, each collection holds up every request for 0.1 s.
    gc.set_threshold(10_000)
    # Every view is loaded now, not while the first request waits, and no collection need look at them again.
    get_resolver().check()
    gc.freeze()
    threading.Thread(target=server.run, daemon=True).start()
    print(
        f"\nLithoface is running at {address}\n{lines}\nIts data is in {settings.DATA_FOLDER}. Ctrl+C stops it.",
        flush=True,
    )
    try:
        supervise([] if no_workers else QUEUE_NAMES)
    except KeyboardInterrupt:
        print("Lithoface has stopped.", flush=True)


def _names_of_this_machine() -> list[str]:
    interfaces = psutil.net_if_addrs().values()
    addresses = [each.address for interface in interfaces for each in interface if each.family == socket.AF_INET]
    return [socket.gethostname(), *addresses]
