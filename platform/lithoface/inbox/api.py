from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.accounts.services import set_email
from lithoface.common.api import validated
from lithoface.inbox import selectors, services
from lithoface.inbox.serializers import (
    InboxQuerySerializer,
    InboxSerializer,
    OwnEmailSerializer,
    ReadingSerializer,
    UnreadSerializer,
)
from lithoface.mines.access import Ability
from lithoface.mines.views import MineView


class InboxView(MineView):
    needs = {"GET": Ability.VIEW}

    @extend_schema(parameters=[InboxQuerySerializer], responses=InboxSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """What became of the maps that you submitted, newest first."""
        page = validated(InboxQuerySerializer, request.query_params)
        notices = selectors.notices_of(self.user, self.mine)
        results = selectors.listed(notices)[page["offset"] : page["offset"] + page["limit"]]
        return Response(InboxSerializer({"count": notices.count(), "results": results}).data)


class UnreadView(MineView):
    needs = {"GET": Ability.VIEW}

    @extend_schema(responses=UnreadSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """Counts your unread notices."""
        return Response(UnreadSerializer({"unread": selectors.count_unread(self.user, self.mine)}).data)


class ReadView(MineView):
    needs = {"POST": Ability.VIEW}

    @extend_schema(request=ReadingSerializer, responses=UnreadSerializer)
    def post(self, request: Request, mine_id: UUID) -> Response:
        """Marks notices as read."""
        chosen = validated(ReadingSerializer, request.data).get("notices")
        notices = selectors.notices_of(self.user, self.mine)
        services.mark_read(notices if chosen is None else notices.filter(pk__in=chosen))
        return Response(UnreadSerializer({"unread": selectors.count_unread(self.user, self.mine)}).data)


class OwnEmailView(MineView):
    needs = {"GET": Ability.VIEW, "PUT": Ability.VIEW}

    @extend_schema(responses=OwnEmailSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """The address that your notices go to."""
        return Response(OwnEmailSerializer(self.user).data)

    @extend_schema(request=OwnEmailSerializer, responses=OwnEmailSerializer)
    def put(self, request: Request, mine_id: UUID) -> Response:
        """Sets the address that your notices go to, for all your mines."""
        # A personal token must not be able to redirect the link that resets its owner's password.
        set_email(self.user, **validated(OwnEmailSerializer, request.data), is_own=request.auth is None)
        return Response(OwnEmailSerializer(self.user).data)
