import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("learning", "0001_initial"),
        ("maps", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="revision",
            name="model_version",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="learning.modelversion"
            ),
        ),
        migrations.AddField(
            model_name="revision",
            name="parent",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="maps.revision"
            ),
        ),
        migrations.AddField(
            model_name="face",
            name="accepted",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="maps.revision"
            ),
        ),
        migrations.AddField(
            model_name="face",
            name="latest",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="maps.revision"
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="revision",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="maps.revision"
            ),
        ),
        migrations.AddField(
            model_name="workingcopy",
            name="author",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="workingcopy",
            name="parent",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="maps.revision"
            ),
        ),
        migrations.AddIndex(
            model_name="face",
            index=models.Index(fields=["mine", "-created_at"], name="maps_face_mine_id_bd79e4_idx"),
        ),
        migrations.AddIndex(
            model_name="face",
            index=models.Index(fields=["mine", "state", "-created_at"], name="maps_face_mine_id_4253fb_idx"),
        ),
        migrations.AddIndex(
            model_name="face",
            index=models.Index(fields=["mine", "kind", "state"], name="maps_face_mine_id_6e491d_idx"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["mine", "kind", "at"], name="maps_event_mine_id_88b1bc_idx"),
        ),
    ]
