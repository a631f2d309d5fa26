from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils.decorators import method_decorator
from django.views.decorators.gzip import gzip_page
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import validated
from lithoface.common.paging import array_page, array_schema
from lithoface.maps.serializers.maps import MapVersionSerializer
from lithoface.mines.access import Ability
from lithoface.mines.views import MineView
from lithoface.opinions import selectors, services
from lithoface.opinions.models import SecondOpinion
from lithoface.opinions.serializers import (
    PAGE_SIZE,
    AgreementPageSerializer,
    AgreementQuerySerializer,
    OpinionBaseSerializer,
    OpinionSaveSerializer,
    OpinionSerializer,
    WaitingOpinionSerializer,
)


class AgreementsView(MineView):
    needs = {"GET": Ability.VIEW}

    @extend_schema(
        operation_id="mines_opinions_list", parameters=[AgreementQuerySerializer], responses=AgreementPageSerializer
    )
    def get(self, request: Request, mine_id: UUID) -> Response:
        """The finished second opinions, newest first."""
        offset = validated(AgreementQuerySerializer, request.query_params)["offset"]
        results = selectors.listed(selectors.agreements(self.mine))[offset : offset + PAGE_SIZE]
        page = {"counts": selectors.counts_by_outcome(self.mine), "page_size": PAGE_SIZE, "results": results}
        return Response(AgreementPageSerializer(page).data)


class WaitingView(MineView):
    needs = {"GET": Ability.MAP}

    @array_schema(WaitingOpinionSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """The faces that wait for your opinion, oldest first. Their maps and history answer you 403 `blind`."""
        waiting = selectors.listed(selectors.waiting_for(self.mine, self.user))
        return array_page(request, WaitingOpinionSerializer, waiting)


class OwnOpinionView(MineView):
    needs = {"POST": Ability.MAP}

    def own(self) -> SecondOpinion:
        return get_object_or_404(self.mine.second_opinions, author=self.user, pk=self.kwargs["id"])


@method_decorator(gzip_page, name="dispatch")
class OpinionView(OwnOpinionView):
    needs = {"GET": Ability.VIEW, "PUT": Ability.MAP}

    @extend_schema(responses=OpinionSerializer)
    def get(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        """One of your own, or anybody's that is finished."""
        return Response(OpinionSerializer(get_object_or_404(selectors.open_to(self.mine, self.user), pk=id)).data)

    @extend_schema(request=OpinionSaveSerializer, responses=MapVersionSerializer)
    def put(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        """Saves your drawing. Answers 409 `stale_version` if another drawing has been saved since `version`."""
        version = services.save(self.own(), **validated(OpinionSaveSerializer, request.data))
        return Response(MapVersionSerializer({"version": version}).data)


class FinishView(OwnOpinionView):
    @extend_schema(request=OpinionBaseSerializer, responses={204: None})
    def post(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        """Measures the saved drawing against the accepted map, after which it never changes."""
        services.finish(self.own(), **validated(OpinionBaseSerializer, request.data))
        return Response(status=204)


class DeclineView(OwnOpinionView):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        """Passes the face on to somebody else."""
        services.decline(self.own())
        return Response(status=204)
