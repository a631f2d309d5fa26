import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Mine",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=100)),
                ("key", models.TextField()),
                ("time_zone", models.CharField(default="UTC", max_length=64)),
                ("allows_self_review", models.BooleanField(default=False)),
                ("retrain_after", models.PositiveSmallIntegerField(default=0)),
                ("is_generated", models.BooleanField(default=False)),
            ],
            options={
                "ordering": ["key"],
                "constraints": [models.UniqueConstraint(fields=("key",), name="one_mine_of_a_name")],
            },
        ),
        migrations.CreateModel(
            name="Level",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=100)),
                ("key", models.TextField()),
                (
                    "mine",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="levels", to="mines.mine"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Heading",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=100)),
                ("key", models.TextField()),
                (
                    "level",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="headings", to="mines.level"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("level", "key"), name="one_heading_of_a_name")],
            },
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("geologist", "Geologist"),
                            ("reviewer", "Reviewer"),
                            ("manager", "Manager"),
                            ("administrator", "Administrator"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "mine",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="memberships", to="mines.mine"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("mine", "user"), name="one_role_in_a_mine")],
            },
        ),
        migrations.CreateModel(
            name="MapClass",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=100)),
                ("key", models.TextField()),
                ("kind", models.CharField(choices=[("domain", "Domain"), ("object", "Object")], max_length=8)),
                ("class_id", models.PositiveSmallIntegerField()),
                ("code", models.CharField(max_length=12)),
                ("colour", models.CharField(max_length=7)),
                ("is_ore", models.BooleanField(default=False)),
                (
                    "policy",
                    models.CharField(
                        choices=[("mask", "Mask"), ("downweight", "Downweight"), ("flag", "Flag")],
                        default="flag",
                        max_length=12,
                    ),
                ),
                ("retired", models.BooleanField(default=False)),
                ("merged_into", models.PositiveSmallIntegerField(null=True)),
                (
                    "mine",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="classes", to="mines.mine"
                    ),
                ),
            ],
            options={
                "ordering": ["kind", "class_id"],
                "constraints": [
                    models.UniqueConstraint(fields=("mine", "kind", "class_id"), name="one_class_of_a_class_id"),
                    models.UniqueConstraint(fields=("mine", "kind", "key"), name="one_class_of_a_key"),
                    models.UniqueConstraint(fields=("mine", "kind", "code"), name="one_class_of_a_code"),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="level",
            constraint=models.UniqueConstraint(fields=("mine", "key"), name="one_level_of_a_name"),
        ),
    ]
