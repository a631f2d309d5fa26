import io

import pytest
from django.core.management import call_command


@pytest.fixture
def run_import(db):
    def run(path, *options):
        output = io.StringIO()
        call_command("import", str(path), "--mine", "Imported", *options, stdout=output)
        return output.getvalue()

    return run
