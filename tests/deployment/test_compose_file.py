import re

import pytest

from lithoface.jobs.models import QUEUE_NAMES
from tests.deployment.programs import ROOT, compose_config

PASSWORD = "POSTGRES_PASSWORD=f00d\n"
EXAMPLE = (ROOT / ".env.example").read_text().replace("PASSWORD=\n", "PASSWORD=f00d\n")


def listeners(services):
    return {
        name: f"{port['host_ip']}:{port['published']}"
        for name, each in services.items()
        for port in each.get("ports", ())
    }


def test_with_only_a_password_every_queue_has_a_worker_and_nothing_is_open_to_the_network(tmp_path):
    services = compose_config(tmp_path, PASSWORD)["services"]
    assert [services[queue]["command"] for queue in QUEUE_NAMES] == [["worker", queue] for queue in QUEUE_NAMES]
    assert listeners(services) == {"web": "127.0.0.1:8000", "proxy": "127.0.0.1:8443"}
    assert "nvidia" not in str(services)


def test_the_example_settings_open_only_https_and_need_a_password(tmp_path):
    services = compose_config(tmp_path, EXAMPLE)["services"]
    assert listeners(services) == {"web": "127.0.0.1:8000", "proxy": "0.0.0.0:443"}
    assert services["web"]["environment"]["LITHOFACE_URL"] == "https://lithoface.mine.internal"
    with pytest.raises(ValueError, match="Choose a database password"):
        compose_config(tmp_path, (ROOT / ".env.example").read_text())


def test_the_gpu_lines_of_the_example_leave_training_to_the_gpu_alone(tmp_path):
    services = compose_config(tmp_path, re.sub(r"#(.*=gpu|.*TRAINERS)", r"\1", EXAMPLE))["services"]
    assert services["training"]["deploy"]["replicas"] == 0
    assert services["training-gpu"]["deploy"]["resources"]["reservations"]["devices"][0]["driver"] == "nvidia"
    assert services["training-gpu"]["command"] == services["training"]["command"]


def test_every_service_has_a_health_check_and_none_runs_as_root(tmp_path):
    stages = re.findall(r"AS (\w+)\n(.*?)(?=\nFROM|\Z)", (ROOT / "Dockerfile").read_text(), re.DOTALL)
    unprivileged = {name for name, body in stages if "\nUSER lithoface" in body}
    for name, service in compose_config(tmp_path, PASSWORD, "--profile=*")["services"].items():
        assert "healthcheck" in service or service["restart"] == "no", name
        assert service.get("user", "root") != "root" or service["build"]["target"] in unprivileged, name


def test_the_volumes_of_version_0_2_open_where_and_as_they_did(tmp_path):
    services = compose_config(tmp_path, PASSWORD)["services"]
    mounts = {(each["source"], each["target"]) for name in ("web", "postgres") for each in services[name]["volumes"]}
    assert mounts == {("data", "/data"), ("postgres", "/var/lib/postgresql/data")}
    assert services["postgres"]["image"] == "postgres:15"


def test_every_setting_that_the_code_reads_reaches_the_containers(tmp_path):
    code = "".join(path.read_text() for path in (ROOT / "platform/lithoface/settings").glob("*.py"))
    variables = set(re.findall(r'"(LITHOFACE_\w+)"', code)) - {"LITHOFACE_DATA"}
    services = compose_config(tmp_path, PASSWORD + "".join(f"{name}=given\n" for name in variables))["services"]
    assert {name for name, value in services["drafts"]["environment"].items() if value == "given"} == variables


def test_redis_is_not_opened_to_other_machines_without_a_password(tmp_path):
    options, address = ("--file", ROOT / "deployment/more-machines.yml"), "LITHOFACE_WORKERS_LISTEN=127.0.0.2\n"
    with pytest.raises(ValueError, match="password for Redis"):
        compose_config(tmp_path, PASSWORD + address, *options)
    opened = listeners(compose_config(tmp_path, EXAMPLE + address, *options)["services"])
    assert (opened["postgres"], opened["redis"]) == ("127.0.0.2:5432", "127.0.0.2:6379")
