import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("maps", "0007_mark_earlier_assisted_revisions"),
        ("mines", "0002_second_opinion_percent"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Conventions",
            fields=[
                (
                    "mine",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="mines.mine",
                    ),
                ),
                ("grid_name", models.CharField(blank=True, max_length=100)),
                (
                    "units",
                    models.CharField(
                        choices=[("metres", "Metres"), ("feet", "Feet"), ("us_feet", "Us Feet")],
                        default="metres",
                        max_length=8,
                    ),
                ),
                ("width", models.FloatField(null=True)),
                ("advance", models.FloatField(null=True)),
                ("densities", models.JSONField(default=dict)),
                (
                    "dilution",
                    models.CharField(
                        choices=[("waste_of_total", "Of Total"), ("waste_to_ore", "Of Ore")],
                        default="waste_of_total",
                        max_length=16,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Station",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=100)),
                ("key", models.TextField()),
                ("easting", models.FloatField()),
                ("northing", models.FloatField()),
                ("elevation", models.FloatField()),
                ("azimuth", models.FloatField(null=True)),
                ("plunge", models.FloatField(null=True)),
                (
                    "mine",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="stations", to="mines.mine"
                    ),
                ),
            ],
            options={
                "ordering": ["key"],
            },
        ),
        migrations.CreateModel(
            name="Placement",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("version", models.PositiveIntegerField()),
                ("is_current", models.BooleanField(default=True)),
                (
                    "method",
                    models.CharField(
                        choices=[
                            ("station", "Station"),
                            ("point", "Point"),
                            ("control_points", "Control Points"),
                            ("advance", "Advance"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "cause",
                    models.CharField(
                        choices=[
                            ("entered", "Entered"),
                            ("imported", "Imported"),
                            ("station_revised", "Station Revised"),
                            ("previous_moved", "Previous Moved"),
                            ("outline_changed", "Outline Changed"),
                            ("units_changed", "Units Changed"),
                            ("removed", "Removed"),
                        ],
                        max_length=16,
                    ),
                ),
                ("inputs", models.JSONField()),
                ("stored_frame", models.JSONField()),
                ("easting", models.FloatField()),
                ("northing", models.FloatField()),
                ("elevation", models.FloatField()),
                ("misfit", models.FloatField(null=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "face",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="placements", to="maps.face"
                    ),
                ),
                (
                    "mine",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="placements", to="mines.mine"
                    ),
                ),
                (
                    "previous",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="maps.face"
                    ),
                ),
                (
                    "station",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="placements",
                        to="survey.station",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Assay",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("sample_id", models.CharField(max_length=100)),
                ("sample_key", models.TextField()),
                ("element", models.CharField(max_length=40)),
                ("unit", models.CharField(blank=True, max_length=16)),
                ("value", models.FloatField()),
                ("bound", models.CharField(blank=True, max_length=1)),
                ("is_current", models.BooleanField(default=True)),
                ("file_name", models.CharField(max_length=255)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "mine",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="assays", to="mines.mine"
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["mine", "sample_key"], name="survey_assa_mine_id_208e44_idx")],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("is_current", True)),
                        fields=("mine", "sample_key", "element"),
                        name="one_current_assay",
                    )
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="station",
            constraint=models.UniqueConstraint(fields=("mine", "key"), name="one_station_of_a_name"),
        ),
        migrations.AddIndex(
            model_name="placement",
            index=models.Index(fields=["mine", "easting", "northing"], name="survey_plac_mine_id_113584_idx"),
        ),
        migrations.AddConstraint(
            model_name="placement",
            constraint=models.UniqueConstraint(fields=("face", "version"), name="one_placement_of_a_version"),
        ),
        migrations.AddConstraint(
            model_name="placement",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_current", True)), fields=("face",), name="one_current_placement"
            ),
        ),
    ]
