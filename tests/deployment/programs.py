"""Other people's programs, on loopback."""

import contextlib
import json
import os
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

from lithoface.common.bucket import Bucket
from lithoface.common.processes import stop
from tests.site import wait_for

ROOT = Path(__file__).parents[2]
KEYS = {"access_key": "lithoface", "secret_key": "a key for tests"}


def require(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"Not on PATH: {', '.join(missing)}.")


def free_ports(count):
    with contextlib.ExitStack() as stack:
        return [stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


@contextlib.contextmanager
def running(command, folder, environment=None):
    folder.mkdir(exist_ok=True)
    with (folder / "output.txt").open("w") as output:
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=output, stderr=output)
    try:
        yield process
    finally:
        stop(process)


def compose_config(folder, settings, *options):
    """What Compose makes of the project's file, given these lines in `.env`."""
    require("docker-compose")
    (folder / ".env").write_text(settings)
    command = ["docker-compose", "--env-file", folder / ".env", "--file", ROOT / "docker-compose.yml", *options]
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    result = subprocess.run([*command, "config", "--format=json"], env=environment, capture_output=True, text=True)
    if result.returncode:
        raise ValueError(result.stderr)
    return json.loads(result.stdout)


@contextlib.contextmanager
def seaweedfs(folder):
    """Yields the options of an empty bucket, which only these keys open."""
    require("weed")
    parts = ("master", "volume", "filer", "s3")
    ports = dict(zip([f"{part}.port{kind}" for part in parts for kind in ("", ".grpc")], free_ports(8), strict=True))
    credentials = [{"accessKey": KEYS["access_key"], "secretKey": KEYS["secret_key"]}]
    identity = {"name": "tests", "credentials": credentials, "actions": ["Admin", "Read", "List", "Write"]}
    (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
    command = [
        *("weed", "server", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false", f"-dir={folder}"),
        *("-master.volumeSizeLimitMB=64", "-volume.max=32", "-volume.minFreeSpace=0", "-master.raftHashicorp"),
        *("-filer", "-s3", "-s3.config=s3.json", "-s3.port.iceberg=0"),
        *(f"-{name}={port}" for name, port in ports.items()),
    ]
    with running(command, folder) as process:

        def is_listening():
            assert process.poll() is None, (folder / "output.txt").read_text()
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", ports["s3.port"])) == 0

        wait_for(is_listening)
        options = KEYS | {"endpoint_url": f"http://127.0.0.1:{ports['s3.port']}", "bucket_name": "faces"}
        Bucket(**options, region_name="us-east-1").bucket.create()
        yield options
