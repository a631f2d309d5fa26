"""Stored files in an S3-compatible bucket, for a site whose parts share no folder."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterator
from typing import Any

from boto3.exceptions import Boto3Error
from boto3.s3.transfer import TransferConfig
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from django.core.files import File
from storages.backends.s3 import S3Storage

MOST_IN_MEMORY = 32 * 2**20


class Bucket(S3Storage):
    """Fails as a folder does, with OSError. It talks to the endpoint that it is given, and to nothing else."""

    def __init__(self, **options: Any) -> None:
        client = Config(
            # A name for each bucket would need a wildcard in the mine's DNS.
            s3={"addressing_style": "path"},
            # The mode "auto", from an AWS setting of the machine's, would ask a cloud's metadata service where it is.
            defaults_mode="legacy",
            connect_timeout=5,
            retries={"mode": "standard", "total_max_attempts": 3},
            # Many S3-compatible servers refuse the checksums that AWS added in 2025.
            request_checksum_calculation="when_required",
            response_checksum_validation="when_required",
        )
        super().__init__(
            **options,
            security_token=None,
            session_profile=None,
            client_config=client,
            transfer_config=TransferConfig(use_threads=False),
        )

    def _open(self, name: str, mode: str = "rb") -> File:
        """In one request, and at once, so that no later read can fail."""
        with self._failing_as_a_folder(), contextlib.ExitStack() as until_fetched:
            copy = until_fetched.enter_context(tempfile.SpooledTemporaryFile(MOST_IN_MEMORY))
            shutil.copyfileobj(self.bucket.Object(name).get()["Body"], copy)
            until_fetched.pop_all()
        stored = File(copy, name)
        stored.size = copy.tell()
        copy.seek(0)
        return stored

    def _save(self, name: str, content: File) -> str:
        with self._failing_as_a_folder():
            return super()._save(name, content)

    def exists(self, name: str) -> bool:
        with self._failing_as_a_folder():
            return super().exists(name)

    def delete(self, name: str) -> None:
        with self._failing_as_a_folder():
            super().delete(name)

    def size(self, name: str) -> int:
        with self._failing_as_a_folder():
            return super().size(name)

    def listdir(self, name: str) -> tuple[list[str], list[str]]:
        with self._failing_as_a_folder():
            return super().listdir(name)

    def names_in(self, folder: str) -> Iterator[str]:
        with self._failing_as_a_folder():
            for each in self.bucket.objects.filter(Prefix=f"{folder}/" if folder else ""):
                if not each.key.endswith("/"):
                    yield each.key

    @contextlib.contextmanager
    def _failing_as_a_folder(self) -> Iterator[None]:
        try:
            yield
        except (Boto3Error, BotoCoreError, ClientError) as error:
            is_missing = isinstance(error, ClientError) and error.response["Error"]["Code"] == "NoSuchKey"
            kind = FileNotFoundError if is_missing else OSError
            raise kind(f"The S3 bucket {self.bucket_name} at {self.endpoint_url} failed: {error}") from error
