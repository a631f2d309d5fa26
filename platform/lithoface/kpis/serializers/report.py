from rest_framework import serializers

from lithoface.kpis.serializers import figures
from lithoface.kpis.serializers.fields import unknowable
from lithoface.kpis.serializers.targets import KpiTargetsSerializer
from lithoface.maps.serializers.finding import HeadingOnLevelSerializer


class KpiHeadlineSerializer(serializers.Serializer):
    value = unknowable()
    count = serializers.IntegerField()
    target = unknowable()
    is_met = serializers.BooleanField(allow_null=True)
    is_higher_better = serializers.BooleanField()


class KpiAlertSerializer(serializers.Serializer):
    before = figures.KpiQualitySerializer()
    after = figures.KpiQualitySerializer()


class KpiPersonSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    name = serializers.CharField(source="__str__")


class KpiChoicesSerializer(serializers.Serializer):
    headings = HeadingOnLevelSerializer(many=True)
    people = KpiPersonSerializer(many=True)
    models = serializers.ListField(child=serializers.IntegerField())


class KpisSerializer(serializers.Serializer):
    total = figures.KpiTotalSerializer()
    headlines = serializers.DictField(child=KpiHeadlineSerializer(), help_text="By the names of the targets.")
    targets = KpiTargetsSerializer()
    step = serializers.ChoiceField(["day", "week"], source="scope.period.step")
    series = figures.FiguresSerializer(many=True)
    outcomes = figures.KpiOutcomesSerializer(many=True)
    reasons = figures.KpiCountSerializer(many=True)
    caveats = figures.KpiCountSerializer(many=True)
    stages = figures.KpiStageSerializer(many=True)
    methods = figures.KpiMethodSerializer(many=True)
    open_faces = serializers.IntegerField(source="total.age.count", help_text="Neither accepted nor withdrawn, now.")
    open_by_state = figures.KpiCountSerializer(many=True)
    open_by_age = figures.KpiCountSerializer(many=True)
    models = figures.KpiComparisonSerializer(many=True)
    alerts = KpiAlertSerializer(many=True)
    choices = KpiChoicesSerializer()
    simulated_decisions = serializers.IntegerField(help_text="How many of the decisions the demo made up.")
    is_simulated = serializers.BooleanField(help_text="Whether the demo made up anything that is counted.")
