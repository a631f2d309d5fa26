import pytest

from lithoface.common.errors import Refusal
from lithoface.settings.storage import REQUIRED, file_storage


@pytest.fixture
def all_given(monkeypatch):
    for variable in REQUIRED.values():
        monkeypatch.setenv(variable, "http://127.0.0.1" if variable.endswith("ENDPOINT") else "given")


@pytest.mark.parametrize("variable", REQUIRED.values())
def test_s3_with_a_setting_missing_is_refused_by_name(all_given, variable, monkeypatch, tmp_path):
    assert file_storage(tmp_path)["BACKEND"].endswith("Bucket")
    monkeypatch.setenv(variable, "")
    with pytest.raises(Refusal, match=f"also set {variable}.$"):
        file_storage(tmp_path)


def test_an_endpoint_must_be_an_address(all_given, monkeypatch, tmp_path):
    monkeypatch.setenv("LITHOFACE_S3_ENDPOINT", "localhost:8333")
    with pytest.raises(Refusal, match="must be an address"):
        file_storage(tmp_path)
