"""Computes the features with which the editor turns strokes into a map."""

import functools
import io
import logging
import tempfile
import time
from pathlib import Path

from django.conf import settings

from lithoface.common.errors import Refusal
from lithoface.common.files import store_as
from lithoface.learning.selectors import features_name
from lithoface.learning.stored_weights import local_weights, stored_weights
from lithoface.learning.worker.samples import stored_pixels
from lithoface.photos.models import Photo
from ml_worker.drafting.runtime import Graph
from ml_worker.errors import LearningError
from ml_worker.strokes.features import feature_file
from ml_worker.strokes.mobilenet import MOBILENET, load_mobilenet

logger = logging.getLogger(__name__)

DOWNLOAD_SECONDS = 30


def store_features(photo: Photo) -> None:
    features = feature_file(photo.size, stored_pixels(photo), _encoder(settings.WEIGHTS_FOLDER or stored_weights()))
    store_as(features_name(photo), io.BytesIO(features))


# A failure is remembered too, so that a site with no internet waits for the hub once, and not for every photo.
@functools.cache
def _encoder(source: Path | tuple[str, ...]) -> Graph | None:
    """`source` only keys the cache, so that weights which are added to a running site take effect."""
    try:
        with tempfile.TemporaryDirectory() as scratch:
            folder, _ = local_weights(MOBILENET.encoder, Path(scratch))
            return load_mobilenet(MOBILENET.find(folder, time.time() + DOWNLOAD_SECONDS, lambda: None))
    except (LearningError, Refusal) as error:
        logger.warning("Until this worker has the weights, strokes go by colour and grain alone. %s", error)
        return None
