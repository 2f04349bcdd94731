"""A pupil's Check, on the solution of every code exercise, once each."""

import json
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from benchmark.bench import Bench, Figure

CHECK = """async (exercise) => {
  const began = performance.now();
  probes.button(exercise, "Check").click();
  return (await probes.when(() => document.querySelector(`${exercise} [data-feedback]`))) - began;
}"""


def time_checks(page: Page) -> Iterator[tuple[float, str]]:
    for data in page.locator("[data-exercise] > script").all_text_contents():
        exercise = json.loads(data)
        if exercise["kind"] != "code":
            continue
        scope = f'[data-exercise="{exercise["id"]}"]'
        page.locator(scope).scroll_into_view_if_needed()
        page.locator(f"{scope} .cm-content").first.fill(exercise["solution"])
        ms = float(page.evaluate(CHECK, scope))
        if not page.query_selector(f'{scope} [data-feedback="right"]'):
            raise RuntimeError(f"the solution of {exercise['id']} failed")
        yield ms, exercise["id"]


def measure(bench: Bench) -> Iterator[Figure]:
    times: list[tuple[float, str]] = []
    for lesson in sorted((bench.site / "lessons").glob("*.html")):
        with bench.ready(f"lessons/{lesson.name}") as page:
            times += time_checks(page)
    typical = median(ms for ms, _ in times)
    yield Figure(f"Check: the median of {len(times)} exercises", typical, "ms")
    for ms, name in sorted(times, reverse=True)[:3]:
        yield Figure(f"Check: {name}", ms, "ms")
