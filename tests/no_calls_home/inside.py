"""Runs in network and mount namespaces of its own, where loopback is the only device."""

import os
import socket
import subprocess
import sys
from pathlib import Path

from tests.no_calls_home.detector import calls_home, traced

# From the range for documentation. It is given to this namespace's own loopback device, where the canaries call it.
OWN_OUTSIDE_ADDRESS = "192.0.2.1"
# Every name but localhost goes to a resolver in here, not to a hosts file or a daemon, where it would go unseen.
NAME_SERVICE = {
    "hosts": "127.0.0.1 localhost\n",
    "resolv.conf": "nameserver 127.0.0.1\n",
    "nsswitch.conf": "passwd: files\ngroup: files\nhosts: files dns\n",
}
LOOP = """
import os, pathlib, django
os.environ["DJANGO_SETTINGS_MODULE"] = "lithoface.settings"
django.setup()
from tests.site import Site
from tests.whole_loop import whole_loop
whole_loop(Site(pathlib.Path.home()), photos=4)
"""


def namespaces():
    return [str(Path("/proc/self/ns", kind).readlink()) for kind in ("net", "mnt")]


def isolate(outer_namespaces):
    if len(outer_namespaces) != 2 or set(outer_namespaces) & set(namespaces()):
        sys.exit("This would change the machine's own network. Run `python -m tests.no_calls_home`.")
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    subprocess.run(["ip", "address", "add", OWN_OUTSIDE_ADDRESS, "dev", "lo"], check=True)
    for name, content in NAME_SERVICE.items():
        (Path.home() / name).write_text(content)
        subprocess.run(["mount", "--bind", Path.home() / name, f"/etc/{name}"], check=True)
    if Path("/run/nscd").is_dir():
        subprocess.run(["mount", "-t", "tmpfs", "none", "/run/nscd"], check=True)


def prove_the_detector():
    """Each canary calls from a grandchild, and hides its failure, as telemetry does."""
    with socket.create_server((OWN_OUTSIDE_ADDRESS, 0)) as listener:
        address = listener.getsockname()
        canaries = [
            ("outside connection", f"socket.create_connection({address})"),
            ("outside connection", f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'!', {address})"),
            ("name look-up", "socket.getaddrinfo('canary.invalid', 443)"),
        ]
        for kind, call in canaries:
            child = [sys.executable, "-c", f"import contextlib, socket\nwith contextlib.suppress(OSError): {call}"]
            found = calls_home(traced([sys.executable, "-c", f"import subprocess; subprocess.run({child})"]))
            if not any(each.startswith(kind) for each in found):
                sys.exit(f"The detector missed a canary's {kind}.")
    print(f"The detector caught all {len(canaries)} canaries.", flush=True)


def main():
    isolate(sys.argv[1:])
    prove_the_detector()
    os.chdir(Path.home())
    lines = traced([sys.executable, "-c", LOOP])
    if not any("execve(" in line and '"train_job"' in line for line in lines):
        sys.exit("The detector did not follow the site's workers.")
    if found := calls_home(lines):
        sys.exit("\n".join([*found, f"Calls home: {len(found)}."]))
    programs = sum("execve(" in line for line in lines)
    print(f"No outside connection and no name look-up, in {len(lines):,} traced calls of {programs} programs.")


if __name__ == "__main__":
    main()
