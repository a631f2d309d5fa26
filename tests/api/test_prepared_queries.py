from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from lithoface.common.prepared import prepared
from lithoface.mines.models import MapClass
from lithoface.mines.services import create_mine


@pytest.fixture
def built():
    return []


@pytest.fixture
def classes_after(built):
    @prepared
    def query(mine_id, class_id, *, order="class_id"):
        built.append(order)
        domains = MapClass.objects.filter(class_id__gt=class_id, kind="domain", mine=mine_id)
        return domains.select_related("mine").order_by(order)

    return query


def test_each_run_has_its_own_values_and_fresh_rows_from_one_compilation(mine, classes_after, built):
    def names(*values):
        return [each.name for each in classes_after(*values)]

    assert names(mine.pk, 1) == ["Vein", "Breccia"]
    mine.classes.filter(name="Breccia").update(name="Tuff")
    assert names(mine.pk, 2) == ["Tuff"]
    assert names(create_mine("Other").pk, 1) == []
    assert len(built) == 1


def test_a_keyword_shapes_the_query(mine, classes_after, built):
    for order, first in [("name", "Andesite"), ("-name", "Vein")] * 2:
        assert classes_after(mine.pk, 0, order=order)[0].name == first
    assert built == ["name", "-name"]


def test_related_rows_come_with_the_one_query(mine, classes_after, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert {each.mine for each in classes_after(mine.pk, 0)} == {mine}


@pytest.mark.django_db(transaction=True)
def test_threads_share_a_statement_but_not_its_values(mine, classes_after):
    def counts(class_id):
        try:
            return {len(classes_after(mine.pk, class_id)) for _ in range(100)}
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(counts, range(4))) == [{3}, {2}, {1}, {0}]
