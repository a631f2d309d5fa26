from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import validated
from lithoface.learning.services import prepare_face
from lithoface.maps import faces, imports, selectors
from lithoface.maps.models import PhotoKind, State
from lithoface.maps.serializers.faces import (
    FaceDescriptionSerializer,
    FaceDetailSerializer,
    FacePageSerializer,
    FaceQuerySerializer,
    UploadResultSerializer,
    UploadSerializer,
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
        query = validated(FaceQuerySerializer, request.query_params)
        counts = selectors.counts_by_state(self.mine, query.get("kind"))
        states = set(query.get("state") or counts)
        found = selectors.faces_of(self.mine)
        if query.get("state"):
            found = found.filter(state__in=states)
        if "kind" in query:
            found = found.filter(kind=query["kind"])
        if query["oldest_first"]:
            found = found.reverse()
        results = found[query["offset"] : query["offset"] + query["limit"]]
        page = {"count": sum(counts[state] for state in states), "counts": counts, "results": results}
        return Response(FacePageSerializer(page).data)

    @extend_schema(request=UploadSerializer, responses={201: UploadResultSerializer, 200: UploadResultSerializer})
    def post(self, request: Request, mine_id: UUID) -> Response:
        """Adds one photo as a face, and asks for its draft. A photo that the mine has already answers 200."""
        upload = validated(UploadSerializer, request.data)
        file = upload.pop("file")
        domain_id = domain_named(self.mine, upload.pop("rock_type")) if "rock_type" in upload else None
        face, is_new = faces.add_face(ingest(self.mine, file, file.name), self.user, **upload)
        if domain_id and face.kind == PhotoKind.CORE and face.state == State.UPLOADED:
            imports.label_whole_photo(face, self.user, domain_id)
        prepare_face(face)
        result = UploadResultSerializer({"is_duplicate": not is_new, "face": face})
        return Response(result.data, status=201 if is_new else 200)


class FaceDetailView(FaceView):
    needs = {"GET": Ability.VIEW, "PUT": Ability.MAP}

    @extend_schema(responses=FaceDetailSerializer)
    def get(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        return Response(FaceDetailSerializer(self.face).data)

    @extend_schema(request=FaceDescriptionSerializer, responses=FaceDetailSerializer)
    def put(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """Sets the face's name, level and heading."""
        faces.describe_face(self.face, **validated(FaceDescriptionSerializer, request.data))
        return Response(FaceDetailSerializer(self.face).data)
