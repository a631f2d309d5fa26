import re

import psutil
import pytest
import requests

from tests.site import wait_for


class Visitor:
    def __init__(self, site, username, password):
        self.site, self.session = site, requests.Session()
        self.session.get(f"{site.url}/api/v1/session")
        self.call("POST", "session", username=username, password=password)
        self.mine = self.call("GET", "mines")[0]

    def call(self, method, path, **body):
        headers = {"X-CSRFToken": self.session.cookies["csrftoken"]}
        response = self.session.request(method, f"{self.site.url}/api/v1/{path}", json=body or None, headers=headers)
        assert response.ok, response.text
        return response.json()

    def get(self, path):
        return self.call("GET", f"mines/{self.mine['id']}/{path}")

    def learning(self):
        job = self.get("training")["job"]
        return job if job and job["state"] == "running" and job["message"] else None


def descendants(site):
    return psutil.Process(site.process.pid).children(recursive=True)


def command_of(process):
    """Empty once it has ended, which it may do at any moment."""
    try:
        return process.cmdline() if process.is_running() else []
    except psutil.NoSuchProcess:
        return []


def trainers(site):
    return [process for process in descendants(site) if "train_job" in command_of(process)]


def all_gone(processes):
    return not any(map(command_of, processes))


def test_a_new_site_has_no_account_and_prints_the_link_that_makes_one(site):
    site.start()
    assert re.search(r"/setup#\w{32}", site.output)
    assert requests.get(f"{site.url}/healthz").json() == {"status": "ok"}
    assert requests.get(f"{site.url}/api/v1/session").json()["needs_setup"]
    assert '<div id="root">' in requests.get(f"{site.url}/any/page").text
    assert "Choose another --port" in site.run("serve", "--port", site.url.rpartition(":")[2]).stderr

    # For a moment after its fork, a child still shows its parent's command line.
    commands = [["worker", "drafts"], ["worker", "exchange"]]
    wait_for(lambda: sorted(command_of(child)[-2:] for child in descendants(site)) == commands, 60)
    workers = descendants(site)
    site.process.kill()
    site.process.wait()
    assert wait_for(lambda: all_gone(workers), 30)


@pytest.mark.trains
def test_the_demo_fills_itself_trains_and_survives_losing_a_worker_and_a_restart(site):
    site.start("demo")
    visitor = Visitor(site, "demo-administrator", re.search(r"Password: (\S+)", site.output)[1])
    assert visitor.mine["is_generated"]
    job = wait_for(visitor.learning)

    faces = visitor.get("faces")
    assert faces["counts"] == {
        "uploaded": 5,
        "drafted": 0,
        "in_review": 3,
        "rejected": 1,
        "accepted": 39,
        "reopened": 0,
        "withdrawn": 0,
    }
    assert all(face["photo"]["is_generated"] for face in faces["results"])
    kpis = visitor.get("kpis?days=60")
    assert kpis["simulated_decisions"] == kpis["total"]["accepted"] + kpis["total"]["rejected"] > 40

    # The oldest, since a program that it starts looks like it for a moment.
    child = min(trainers(site), key=psutil.Process.create_time)
    child.parent().kill()
    wait_for(lambda: all_gone([child]))
    wait_for(lambda: trainers(site))

    running = descendants(site)
    site.stop()
    assert site.process.returncode == 0
    wait_for(lambda: all_gone(running), 10)

    site.start("demo")
    assert wait_for(visitor.learning)["id"] == job["id"]
    visitor.call("POST", f"mines/{visitor.mine['id']}/jobs/{job['id']}/cancel")
    wait_for(lambda: visitor.get("training")["job"]["state"] == "cancelled")
    assert (visitor.get("faces")["count"], visitor.get("models")) == (48, [])
    wait_for(lambda: not trainers(site), 30)
