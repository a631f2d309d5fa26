from uuid import UUID

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import represented, validated
from lithoface.learning.services import prepare_face
from lithoface.maps import faces, finding, imports
from lithoface.maps.models import PhotoKind, State
from lithoface.maps.serializers.faces import (
    FaceDescriptionSerializer,
    FaceDetailSerializer,
    UploadResultSerializer,
    UploadSerializer,
)
from lithoface.maps.serializers.finding import (
    FaceFilterSerializer,
    FacePageSerializer,
    FaceQuerySerializer,
    PlacesSerializer,
)
from lithoface.maps.views import FaceView
from lithoface.mines.access import Ability
from lithoface.mines.selectors import domain_named
from lithoface.mines.views import MineView
from lithoface.photos.files import ingest


class FacesView(MineView):
    needs = {"GET": Ability.VIEW, "POST": Ability.MAP}
    parser_classes = [MultiPartParser]

    @extend_schema(operation_id="mines_faces_list", parameters=[FaceQuerySerializer], responses=FacePageSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """Finds faces, and counts them by state."""
        query = validated(FaceQuerySerializer, request.query_params)
        states = query.pop("state", [])
        paging = {key: query.pop(key) for key in ("order", "oldest_first", "offset", "limit")}
        found = finding.matching(self.mine, self.user, **query)
        is_narrowed = any(value for key, value in query.items() if key != "kind")
        counts = finding.count_states(found) if is_narrowed else finding.count_all_states(self.mine, query.get("kind"))
        count = sum(counts[state] for state in set(states or counts))
        results = finding.page_of(finding.in_states(found, states), **paging) if count else []
        return Response(represented(FacePageSerializer, {"count": count, "counts": counts, "results": results}))

    @extend_schema(request=UploadSerializer, responses={201: UploadResultSerializer, 200: UploadResultSerializer})
    def post(self, request: Request, mine_id: UUID) -> Response:
        """Adds one photo as a face, and asks for its draft. A photo that the mine has already answers 200."""
        upload = validated(UploadSerializer, request.data)
        file = upload.pop("file")
        domain_id = domain_named(self.mine, upload.pop("rock_type")) if "rock_type" in upload else None
        face, is_new = faces.add_face(ingest(self.mine, file, file.name), self.user, files_by_name=True, **upload)
        if domain_id and face.kind == PhotoKind.CORE and face.state == State.UPLOADED:
            imports.label_whole_photo(face, self.user, domain_id)
        prepare_face(face)
        result = UploadResultSerializer({"is_duplicate": not is_new, "face": face})
        return Response(result.data, status=201 if is_new else 200)


class PlacesView(MineView):
    needs = {"GET": Ability.VIEW}

    @extend_schema(parameters=[FaceFilterSerializer], responses=PlacesSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """Counts the faces that match the filter in each heading."""
        query = validated(FaceFilterSerializer, request.query_params)
        states = query.pop("state", [])
        found = finding.in_states(finding.matching(self.mine, self.user, **query), states)
        return Response(PlacesSerializer(finding.places_of(self.mine, found)).data)


class FaceDetailView(FaceView):
    needs = {"GET": Ability.VIEW, "PUT": Ability.MAP}

    @extend_schema(responses=FaceDetailSerializer)
    def get(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """A face, with its history and the face before it."""
        return Response(represented(FaceDetailSerializer, self.face))

    @extend_schema(request=FaceDescriptionSerializer, responses=FaceDetailSerializer)
    def put(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """Sets the face's name, level and heading, and its capture time if that is given."""
        with timezone.override(self.mine.zone):
            faces.describe_face(self.face, actor=self.user, **validated(FaceDescriptionSerializer, request.data))
        return Response(represented(FaceDetailSerializer, self.face))
