"""Finds calls home among the system calls of a command and all that it starts, whatever library makes them."""

import ipaddress
import re
import subprocess
import tempfile
from pathlib import Path

TRACED = "connect,sendto,sendmsg,sendmmsg,execve"
DESTINATION = re.compile(r'sin6?_port=htons\((\d+)\).*?(?:inet_addr\(|inet_pton\(AF_INET6, )"([^"]+)"')
DNS_PORT = 53


def traced(command):
    """Runs it to its end, and returns strace's lines."""
    with tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch, "log")
        options = ["--follow-forks", "--seccomp-bpf", "--quiet=all", "--signal=none", "--string-limit=100"]
        subprocess.run(["strace", *options, f"--trace={TRACED}", f"--output={log}", *command], check=True)
        return log.read_text().splitlines()


def calls_home(lines):
    """Attempts count, whether they succeed or not."""
    found = []
    for line in lines:
        for port, address in DESTINATION.findall(line):
            if int(port) == DNS_PORT:
                found.append(f"name look-up: {line}")
            elif not ipaddress.ip_address(address).is_loopback:
                found.append(f"outside connection: {line}")
    return found
