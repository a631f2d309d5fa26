"""Failures that a user can act on. The API and the command line show their messages as they are."""

from lithoface.common.messages import translatable

LEARNING_PACKAGES = {
    *("torch", "torchvision", "timm", "segmentation_models_pytorch", "ultralytics"),
    *("cv2", "safetensors", "albumentations", "openvino", "sklearn", "huggingface_hub"),
}


class Refusal(Exception):
    code = "invalid"
    status = 400


class Forbidden(Refusal):
    code = "forbidden"
    status = 403


class Conflict(Refusal):
    code = "conflict"
    status = 409


class TooLarge(Refusal):
    code = "too_large"
    status = 413


def cause_of(error: BaseException) -> str:
    """One line that names what went wrong."""
    if isinstance(error, ModuleNotFoundError) and error.name in LEARNING_PACKAGES:
        return translatable("The learning packages are missing. Install Lithoface with its `ml` extra.")
    return " ".join(str(error).split()) or type(error).__name__
