from rest_framework import serializers

from lithoface.kpis.serializers.fields import tags_field, unknowable


class KpiRateSerializer(serializers.Serializer):
    count = serializers.IntegerField()
    of = serializers.IntegerField()
    value = unknowable()
    low = unknowable(help_text="Of the 95% Wilson interval.")
    high = unknowable()


class KpiSpreadSerializer(serializers.Serializer):
    count = serializers.IntegerField()
    mean = unknowable()
    median = unknowable()
    p90 = unknowable()


class KpiQualitySerializer(serializers.Serializer):
    start = serializers.DateField(source="period.first", help_text="The first day, in the mine's time zone.")
    end = serializers.DateField(source="period.last")
    model = serializers.IntegerField(allow_null=True, help_text="Where these are one model's figures.")
    scored = serializers.IntegerField(source="changed_share.count", help_text="Standing maps that began as a draft.")
    changed_share = unknowable(source="changed_share.mean")
    draft_iou = unknowable(source="draft_iou.mean")


class FiguresSerializer(KpiQualitySerializer):
    days = serializers.IntegerField(source="period.days", help_text="The first and last week may be short.")
    accepted = serializers.IntegerField(source="acceptance.count")
    rejected = serializers.IntegerField()
    acceptance_rate = unknowable(source="acceptance.value", help_text="Acceptances as a share of all decisions.")
    cycles = serializers.IntegerField(source="cycle.count", help_text="Faces accepted for the first time.")
    median_hours = unknowable(source="cycle.median", help_text="From capture to first acceptance.")
    p90_hours = unknowable(source="cycle.p90")
    hours_to_3d = unknowable(source="time_to_3d.median", help_text="From acceptance to the 3D model's update.")
    arrivals = serializers.IntegerField(help_text="Faces uploaded.")
    backlog = serializers.IntegerField(help_text="Faces open at the end.")


class KpiComparisonSerializer(KpiQualitySerializer):
    acceptance = KpiRateSerializer()
    agreement = KpiSpreadSerializer(help_text="The IoU of second opinions against accepted maps.")
    draft_iou_of_opinions = KpiSpreadSerializer(help_text="The draft's IoU on those of their faces that had one.")


class KpiTotalSerializer(FiguresSerializer, KpiComparisonSerializer):
    first_pass = KpiRateSerializer()
    too_quick = KpiRateSerializer()
    cycle = KpiSpreadSerializer()
    time_to_3d = KpiSpreadSerializer()
    waiting = KpiSpreadSerializer()


class KpiCountSerializer(serializers.Serializer):
    tags = tags_field()
    count = serializers.IntegerField()


class KpiOutcomesSerializer(KpiCountSerializer):
    unchanged = serializers.IntegerField()
    corrected = serializers.IntegerField()
    rejected = serializers.IntegerField()
    acceptance = KpiRateSerializer()
    first_pass = KpiRateSerializer()


class KpiMethodSerializer(KpiCountSerializer):
    cycle = KpiSpreadSerializer()
    hands_on = KpiSpreadSerializer()
    waiting = KpiSpreadSerializer()


class KpiStageSerializer(serializers.Serializer):
    tags = tags_field()
    hours = KpiSpreadSerializer(help_text="Of the cycles that had this stage.")
    mean_hours = unknowable(help_text="Over all cycles, so that the stages add up to the mean cycle time.")
