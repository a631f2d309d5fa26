"""Where stored files go: an S3-compatible bucket where one is named, else a folder."""

import os
from pathlib import Path
from typing import Any

from lithoface.common.errors import Refusal

# boto3 would make up for a missing one by asking AWS, or a cloud's metadata service.
REQUIRED = {
    "endpoint_url": "LITHOFACE_S3_ENDPOINT",
    "bucket_name": "LITHOFACE_S3_BUCKET",
    "access_key": "LITHOFACE_S3_ACCESS_KEY",
    "secret_key": "LITHOFACE_S3_SECRET_KEY",
}


def file_storage(data_folder: Path) -> dict[str, Any]:
    options = {option: os.environ.get(variable, "").strip() for option, variable in REQUIRED.items()}
    if not any(options.values()):
        return {"BACKEND": "lithoface.common.files.AtomicFolder", "OPTIONS": {"location": data_folder / "files"}}
    if missing := [REQUIRED[option] for option, value in options.items() if not value]:
        raise Refusal(f"To keep files in S3, also set {' and '.join(missing)}.")
    if not options["endpoint_url"].startswith(("https://", "http://")):
        raise Refusal("LITHOFACE_S3_ENDPOINT must be an address, such as https://s3.mine.internal:8333.")
    extras = {
        "region_name": os.environ.get("LITHOFACE_S3_REGION") or "us-east-1",
        "verify": os.environ.get("SSL_CERT_FILE") or None,
    }
    return {"BACKEND": "lithoface.common.bucket.Bucket", "OPTIONS": options | extras}
