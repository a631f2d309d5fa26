from rest_framework import serializers

from lithoface.kpis.models import Targets


class KpiTargetsSerializer(serializers.ModelSerializer):
    class Meta:
        model = Targets
        exclude = ["mine"]
