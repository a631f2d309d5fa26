"""The compose file's services as plain processes, each with a data folder of its own, as on as many machines."""

import contextlib
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from lithoface.common.errors import LEARNING_PACKAGES
from lithoface.settings.storage import REQUIRED
from tests.deployment.programs import ROOT, compose_config, free_ports, running
from tests.ml.made_up import ENCODER
from tests.site import COMMAND, wait_for
from tests.whole_loop import MINE


class Composed(contextlib.ExitStack):
    """Only what a container would supply is changed: host names, ports and mounted paths."""

    def __init__(self, folder, database_url, bucket):
        super().__init__()
        self.folder, self.processes = folder, {}
        web, proxy, check, self._redis_port = free_ports(4)
        self.url, self._web_port = f"https://localhost:{proxy}", web
        settings = {
            **{variable: bucket[option] for option, variable in REQUIRED.items()},
            **dict.fromkeys(("POSTGRES_PASSWORD", "REDIS_PASSWORD"), "f00d"),
            "LITHOFACE_URL": self.url,
            "LITHOFACE_ENCODER": ENCODER,
            "LITHOFACE_WATCH_MINE": MINE,
        }
        lines = "".join(f"{name}={value}\n" for name, value in settings.items())
        self.services = compose_config(folder, lines, "--profile=*")["services"]
        self._outside = {
            "postgresql://lithoface@postgres/lithoface": database_url,
            "@redis": f"@127.0.0.1:{self._redis_port}",
            "--host=0.0.0.0": "--host=127.0.0.1",
            "127.0.0.1:8000": f"127.0.0.1:{web}",
            "web:8000": f"127.0.0.1:{web}",
            ":8443 {": f":{proxy} {{\nbind 127.0.0.1",
            ":8080": f":{check}",
            "/etc/caddy": str(folder),
            "/incoming": str(folder / "incoming"),
        }
        (folder / "incoming").mkdir()
        (folder / "Caddyfile").write_text(self._translated((ROOT / "deployment/Caddyfile").read_text()))
        # The web image lacks these, so its services fail here as they would there if they needed one.
        (folder / "absent").mkdir()
        for package in LEARNING_PACKAGES:
            (folder / f"absent/{package}.py").write_text("raise ModuleNotFoundError(__name__, name=__name__)")

    @property
    def authority(self):
        return self.folder / "proxy/caddy/pki/authorities/local/root.crt"

    def start(self, name, replica=""):
        command = self.services[name]["command"]
        if name == "redis":
            command = [*command, "--bind", "127.0.0.1", "--port", str(self._redis_port)]
        elif name != "proxy":
            command = ["lithoface", *command, *([f"--port={self._web_port}"] if name == "web" else [])]
        started = running(self._command(command), self.folder / (name + replica), self._environment(name, replica))
        self.processes[name + replica] = self.enter_context(started)

    def run(self, name, *command):
        """As `docker compose exec`."""
        environment = self._environment(name)
        return subprocess.run(self._command(command), env=environment, capture_output=True, text=True, timeout=300)

    def is_healthy(self, name):
        assert self.processes[name].poll() is None, self.output(name)
        _, *command = self.services[name]["healthcheck"]["test"]
        if name == "redis":
            command[1:1] = ["-p", self._redis_port]
        return self.run(name, *command).returncode == 0

    def wait_until_healthy(self, *names):
        with ThreadPoolExecutor(2) as threads:
            list(threads.map(lambda name: wait_for(lambda: self.is_healthy(name)), names))

    def output(self, name):
        return (self.folder / name / "output.txt").read_text()

    def _command(self, command):
        program, *arguments = (self._translated(str(each)) for each in command)
        return [*{"lithoface": COMMAND, "python": [sys.executable]}.get(program, [program]), *arguments]

    def _environment(self, name, replica=""):
        service, home = self.services[name], self.folder / (name + replica)
        home.mkdir(exist_ok=True)
        paths = [os.environ.get("PYTHONPATH", "")]
        if service.get("build", {}).get("target") == "web":
            paths.insert(0, str(self.folder / "absent"))
        return {
            **{key: self._translated(value) for key, value in service["environment"].items() if value is not None},
            **dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "LITHOFACE_DATA"), str(home)),
            "PATH": os.environ["PATH"],
            "PYTHONPATH": os.pathsep.join(filter(None, paths)),
            "HF_HUB_OFFLINE": "1",
        }

    def _translated(self, text):
        return re.sub("|".join(map(re.escape, self._outside)), lambda found: self._outside[found[0]], text)
