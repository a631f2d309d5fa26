from django.http import HttpRequest, HttpResponse

from lithoface.common.api import View


def state_length(get_response: View) -> View:
    """Waitress closes the connection after an answer of no stated length.

    Django's CommonMiddleware states it too, but would refuse a monitor that asks for /healthz by another host name.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if not response.streaming and response.status_code not in (204, 304):
            response.headers.setdefault("Content-Length", str(len(response.content)))
        return response

    return middleware
