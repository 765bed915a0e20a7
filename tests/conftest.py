import pytest
from hypothesis import HealthCheck, settings

from mubc.compiler import code_search
from tests.support.browsers import browser, firefox, webkit  # noqa: F401

pytest.register_assert_rewrite("tests.support.golden")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def short_search(monkeypatch):
    """For tests that need some code for the symbols, and not the best one."""
    monkeypatch.setattr(code_search, "WORK_BY_STACKS", {1000: 300})
    monkeypatch.setattr(code_search, "WORK_FOR_BITS", 100)
