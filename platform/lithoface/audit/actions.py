"""What the audit page calls each request. Addresses are as `endpoint_of` gives them."""

import functools
import re

from lithoface.common.messages import translatable
from lithoface.maps.models import EventKind

REQUESTS = {
    "POST password": translatable("Changed their password"),
    "PUT inbox/email": translatable("Changed their e-mail address"),
    "POST mines": translatable("Created a mine"),
    "PATCH ": translatable("Changed the mine's settings"),
    "POST classes": translatable("Added a class"),
    "PATCH classes/{id}": translatable("Changed a class"),
    "POST classes/{id}/merge": translatable("Merged a domain"),
    "PUT faces/{face_id}": translatable("Changed a face's details"),
    "POST faces/move": translatable("Moved faces to a heading"),
    "POST faces/accept-proposals": translatable("Accepted proposed names"),
    "POST faces/{face_id}/drafting": translatable("Asked for a draft"),
    "POST opinions/{id}/finish": translatable("Gave a second opinion"),
    "POST opinions/{id}/decline": translatable("Declined a second opinion"),
    "POST training": translatable("Started training"),
    "POST models/{id}/make-live": translatable("Made a model live"),
    "POST jobs/{id}/cancel": translatable("Cancelled background work"),
    "PUT kpis/targets": translatable("Changed the KPI targets"),
    "PATCH survey/conventions": translatable("Changed the grid or the densities"),
    "POST survey/stations/import": translatable("Imported stations"),
    "DELETE survey/stations/{id}": translatable("Removed a station"),
    "POST survey/positions/import": translatable("Imported face positions"),
    "POST survey/assays/import": translatable("Imported assays"),
    "PUT faces/{face_id}/placement": translatable("Placed a face"),
    "DELETE faces/{face_id}/placement": translatable("Removed a face's position"),
    "POST model/builds": translatable("Asked for a new 3D model"),
    "POST imports/{id}/start": translatable("Imported labels"),
    "POST exports": translatable("Made an export"),
    "GET faces/{face_id}/sheet": translatable("Downloaded a face sheet"),
    "GET models/{id}/onnx": translatable("Downloaded a model"),
    "POST jobs/{id}/retry": translatable("Retried background work"),
    "POST failed-jobs/retry": translatable("Retried background work"),
    "GET kpis/export": translatable("Exported the KPIs"),
}
EVENTS: dict[str, str] = {
    EventKind.UPLOADED: translatable("Uploaded a photo"),
    EventKind.IMPORTED: translatable("Imported a map"),
    EventKind.DRAFTED: translatable("Drafted a map"),
    EventKind.SUBMITTED: translatable("Submitted a map"),
    EventKind.ACCEPTED: translatable("Accepted a map"),
    EventKind.REJECTED: translatable("Rejected a map"),
    EventKind.REOPENED: translatable("Reopened a map"),
    EventKind.WITHDRAWN: translatable("Withdrew a map"),
    EventKind.SUPERSEDED: translatable("Superseded a map"),
    EventKind.RETIMED: translatable("Corrected a capture time"),
}


def endpoint_of(method: str, route: str) -> str:
    """Such as `PUT faces/{face_id}`: without the API's prefix or the mine's."""
    return f"{method} {_address_of(route)}"


@functools.cache
def _address_of(route: str) -> str:
    return re.sub(r"^api/v1/(mines/{mine_id}/?)?", "", re.sub(r"<\w+:(\w+)>", r"{\1}", route))
