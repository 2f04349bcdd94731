"""Which tests run in only one browser, and the order in which files are handed to the workers."""

import gc
import os

import pytest

# What these prove does not rest on the browser, and other tests take the same steps in the other.
# AICOURSE_BROWSERS, which the matrix sets, overrides this.
ONE_BROWSER = {
    "chromium": (
        "lessons/test_language_models.py::test_each_cell_prints",
        "lessons/test_recap.py::test_each_cell_prints",
        "test_class_view.py::test_history_tells_the_later_file",
        "test_earlier_passes.py::test_a_pass_that_was_never_earned",
        "test_library.py::test_from_the_playground",
        "test_model_trial.py::test_a_pupils_own_swap_test",
        "test_pupils.py::test_a_pupil_can_rename",
        "test_revision.py::test_a_question_that_was_wrong",
    ),
    "firefox": (
        "test_nepali.py::test_lesson_1_is_done",
        "test_stick.py::test_a_pair_is_collected",
        "test_week_by_stick.py::test_a_week_by_stick",
    ),
}
# One worker builds both editions while the other installs the package, which needs neither.
# Short files come last, so that the workers end together.
ORDER = (
    "tests/site/test_editions.py",
    "tests/packaging/",
    "tests/browser/",
    "tests/web/",
    "tests/updating/",
    "tests/model/",
    "",
)


def is_left_to_another_browser(item):
    name = item.nodeid.removeprefix("tests/browser/")
    return any(
        name.startswith(tests) and not name.endswith(f"[{browser}]")
        for browser, tests in ONE_BROWSER.items()
    )


def turn_of(item):
    return next(turn for turn, start in enumerate(ORDER) if item.nodeid.startswith(start))


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if "AICOURSE_BROWSERS" not in os.environ:
        config.hook.pytest_deselected(items=list(filter(is_left_to_another_browser, items)))
        items[:] = [item for item in items if not is_left_to_another_browser(item)]
    items.sort(key=turn_of)


def pytest_collection_finish():
    gc.freeze()  # or each full collection would look through every imported library again
