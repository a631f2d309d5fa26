from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.accounts.api import SignedInView
from lithoface.common.api import validated
from lithoface.common.errors import Forbidden
from lithoface.common.paging import array_page, array_schema
from lithoface.mines import classes, people, selectors, services
from lithoface.mines.access import Ability, mines_of
from lithoface.mines.people_serializers import NewPersonSerializer, PersonDetailsSerializer, PersonSerializer
from lithoface.mines.serializers import (
    ClassDetailsSerializer,
    HeadingSerializer,
    MapClassSerializer,
    MergeSerializer,
    MineSerializer,
    MineSettingsSerializer,
    NewClassSerializer,
)
from lithoface.mines.views import MineView


class MinesView(SignedInView):
    @extend_schema(responses=MineSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The mines that you may open, each with your role and its classes."""
        return Response(MineSerializer(mines_of(self.user).prefetch_related("classes"), many=True).data)

    @extend_schema(request=MineSettingsSerializer, responses={201: MineSerializer})
    def post(self, request: Request) -> Response:
        if not self.user.is_superuser:
            raise Forbidden(gettext("Only a site administrator can create a mine."))
        mine = services.create_mine(**validated(MineSettingsSerializer, request.data))
        return Response(MineSerializer(mines_of(self.user).get(pk=mine.pk)).data, status=201)


class MineSettingsView(MineView):
    needs = {"PATCH": Ability.ADMINISTER}

    @extend_schema(request=MineSettingsSerializer, responses=MineSerializer)
    def patch(self, request: Request, mine_id: UUID) -> Response:
        services.update_mine(self.mine, **validated(MineSettingsSerializer, request.data, partial=True))
        return Response(MineSerializer(self.mine).data)


class ClassesView(MineView):
    needs = {"POST": Ability.ADMINISTER}

    @extend_schema(request=NewClassSerializer, responses={201: MapClassSerializer})
    def post(self, request: Request, mine_id: UUID) -> Response:
        map_class = classes.create_class(self.mine, **validated(NewClassSerializer, request.data))
        return Response(MapClassSerializer(map_class).data, status=201)


class ClassView(MineView):
    needs = {"PATCH": Ability.ADMINISTER}

    @extend_schema(request=ClassDetailsSerializer, responses=MapClassSerializer)
    def patch(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        map_class = get_object_or_404(self.mine.classes, pk=id)
        classes.update_class(map_class, **validated(ClassDetailsSerializer, request.data, partial=True))
        return Response(MapClassSerializer(map_class).data)


class MergeView(MineView):
    needs = {"POST": Ability.ADMINISTER}

    @extend_schema(request=MergeSerializer, responses=MapClassSerializer)
    def post(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        """Retires a domain, and has its labels teach another."""
        domain = get_object_or_404(self.mine.classes, pk=id)
        classes.merge_domain(domain, **validated(MergeSerializer, request.data))
        return Response(MapClassSerializer(domain).data)


class PeopleView(MineView):
    needs = {"GET": Ability.ADMINISTER, "POST": Ability.ADMINISTER}

    @array_schema(PersonSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        memberships = self.mine.memberships.select_related("user").order_by("user__username")
        return array_page(request, PersonSerializer, memberships)

    @extend_schema(request=NewPersonSerializer, responses={201: PersonSerializer})
    def post(self, request: Request, mine_id: UUID) -> Response:
        """With a password, creates an account. Without one, adds somebody who has an account."""
        membership = people.add_person(self.mine, self.user, **validated(NewPersonSerializer, request.data))
        return Response(PersonSerializer(membership).data, status=201)


class PersonView(MineView):
    needs = {"PATCH": Ability.ADMINISTER, "DELETE": Ability.ADMINISTER}

    @extend_schema(request=PersonDetailsSerializer, responses=PersonSerializer)
    def patch(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        """Only a site administrator may set `password`."""
        membership = get_object_or_404(self.mine.memberships, pk=id)
        people.update_person(membership, self.user, **validated(PersonDetailsSerializer, request.data, partial=True))
        return Response(PersonSerializer(membership).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        people.remove_person(get_object_or_404(self.mine.memberships, pk=id), self.user)
        return Response(status=204)


class HeadingsView(MineView):
    needs = {"GET": Ability.VIEW}

    @array_schema(HeadingSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        return array_page(request, HeadingSerializer, selectors.headings_of(self.mine))
