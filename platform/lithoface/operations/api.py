from importlib.metadata import version
from uuid import UUID

from django.conf import settings
from django.db import connection
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.accounts.api import SignedInView
from lithoface.common import disk
from lithoface.common.api import IgnoreAccept, validated
from lithoface.common.errors import Forbidden
from lithoface.common.paging import page_of
from lithoface.jobs import services as jobs
from lithoface.jobs.models import SCHEDULER, Job
from lithoface.jobs.selectors import served_duties
from lithoface.mines.access import Ability
from lithoface.mines.views import MineView
from lithoface.operations import metrics, selectors, services
from lithoface.operations.serializers import (
    FailedJobPageSerializer,
    FailedJobQuerySerializer,
    RetriedSerializer,
    SiteStatusSerializer,
)


class _AdministratorsView(MineView):
    @property
    def seen_jobs(self) -> QuerySet[Job]:
        return selectors.jobs_seen_by(self.user, self.mine)


class StatusView(_AdministratorsView):
    needs = {"GET": Ability.ADMINISTER}

    @extend_schema(responses=SiteStatusSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """The workers, their GPUs, the queues and the disk."""
        status = {
            "version": version("lithoface"),
            "database": connection.display_name,
            "uses_redis": not hasattr(settings, "CELERY_BROKER_TRANSPORT"),
            "can_reach_queues": jobs.can_reach_broker(),
            "has_scheduler": SCHEDULER in served_duties(),
            "reserved_disk_bytes": disk.RESERVE_BYTES,
            "processes": selectors.processes(),
            "queues": selectors.queues(self.seen_jobs),
        }
        return Response(SiteStatusSerializer(status | disk.usage()).data)


class FailedJobsView(_AdministratorsView):
    needs = {"GET": Ability.ADMINISTER}

    @extend_schema(parameters=[FailedJobQuerySerializer], responses=FailedJobPageSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """Of the last 30 days, newest first. An administrator of the site gets every mine's."""
        page = page_of(selectors.failures(self.seen_jobs), **validated(FailedJobQuerySerializer, request.query_params))
        faces = selectors.faces_by_subject(list(page["results"]))
        return Response(FailedJobPageSerializer(page, context={"faces": faces}).data)


class RetryView(_AdministratorsView):
    needs = {"POST": Ability.ADMINISTER}

    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        """Queues a failed job again. Training goes on from its checkpoint."""
        jobs.retry(get_object_or_404(self.mine.jobs, pk=id))
        return Response(status=204)


class RetryAllView(_AdministratorsView):
    needs = {"POST": Ability.ADMINISTER}

    @extend_schema(request=None, responses=RetriedSerializer)
    def post(self, request: Request, mine_id: UUID) -> Response:
        """Queues again every job that `failed-jobs` lists."""
        return Response(RetriedSerializer({"retried": services.retry_all(selectors.failures(self.seen_jobs))}).data)


class MetricsView(SignedInView):
    content_negotiation_class = IgnoreAccept

    @extend_schema(exclude=True)
    def get(self, request: Request) -> HttpResponse:
        if not self.user.is_superuser:
            raise Forbidden(gettext("Only an administrator of the site may read its metrics."))
        return HttpResponse(metrics.exposition(), CONTENT_TYPE_PLAIN_0_0_4)
