from django.conf import settings
from rest_framework import serializers

from lithoface.accounts.models import User
from lithoface.accounts.serializers import email_field
from lithoface.common.api import MOST_AT_ONCE, limit_field, offset_field
from lithoface.maps.serializers.faces import EventSerializer, FaceSerializer

LARGEST_ID = 2**63 - 1


class NoticeSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    face = FaceSerializer(source="event.face")
    event = EventSerializer()
    read_at = serializers.DateTimeField(allow_null=True)
    is_dealt_with = serializers.BooleanField(help_text="The face has had a new map since.")


class InboxQuerySerializer(serializers.Serializer):
    limit = limit_field(default=20)
    offset = offset_field()


class InboxSerializer(serializers.Serializer):
    count = serializers.IntegerField()
    results = NoticeSerializer(many=True)


class UnreadSerializer(serializers.Serializer):
    unread = serializers.IntegerField()


class ReadingSerializer(serializers.Serializer):
    notices = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=LARGEST_ID),
        max_length=MOST_AT_ONCE,
        required=False,
        help_text="All of yours in this mine, unless given.",
    )


class OwnEmailSerializer(serializers.Serializer):
    email = email_field()
    is_set_up = serializers.SerializerMethodField(help_text="Whether this site sends e-mail at all.")

    def get_is_set_up(self, user: User) -> bool:
        return bool(settings.MAILERS)
