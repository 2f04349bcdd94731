"""What a first visit costs, and whether the page answers meanwhile: at full and quarter speed."""

from collections.abc import Iterator
from contextlib import nullcontext
from statistics import median

from benchmark.bench import Bench, Figure
from benchmark.processes import slowed
from benchmark.topics.startup import RUN_FIRST_CELL

SLOWER = 4
WATCH = """
window.tasks = [];
new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({type: "longtask"});
"""
# The browser reports no task shorter than 50 ms.
REPORT = """async (afterwards) => {
  const output = await window.timed;
  const fetched = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const bytes = fetched.reduce((sum, each) => sum + each.transferSize, 0);
  await new Promise((later) => setTimeout(later, afterwards));
  const text = performance.getEntriesByName("first-contentful-paint")[0].startTime;
  const longest = (some) => Math.max(0, ...some.map((task) => task.duration));
  const before = tasks.filter((task) => task.startTime < output);
  return [output, text, longest(before), longest(tasks), bytes / 1e6];
}"""
# The rest of the page comes to life after the first output.
AFTERWARDS_MS = 2000


def visit(bench: Bench, slow: bool) -> list[float]:
    with bench.tab() as page, slowed(bench.browser, SLOWER) if slow else nullcontext():
        page.add_init_script(WATCH + RUN_FIRST_CELL)
        page.goto(f"{bench.course_url}/{bench.heaviest_lesson}", wait_until="commit")
        return list(page.evaluate(REPORT, AFTERWARDS_MS * (SLOWER if slow else 1)))


def slow_bare(bench: Bench) -> float:
    with bench.tab() as page, slowed(bench.browser, SLOWER):
        page.goto(f"{bench.bare_url}/bare.html")
        return float(page.evaluate("window.firstOutput"))


def measure(bench: Bench) -> Iterator[Figure]:
    for slow, name in [(False, "Full speed"), (True, "Quarter speed")]:
        visits = [visit(bench, slow) for _ in range(bench.repeats)]
        output, text, before, ever, size = (median(each) for each in zip(*visits, strict=True))
        yield Figure(f"{name}: text is readable after", text, "ms")
        bare = bench.median(lambda: slow_bare(bench)) if slow else bench.bare_ms
        for what, ms, aim in [
            ("first output", output, 0.3),
            ("longest task before first output", before, 0.025),
            ("longest task until the page is whole", ever, 0.025),
        ]:
            yield Figure(f"{name}: {what}", ms / bare, "of bare", aim, f"{ms:.0f} ms")
        if not slow:
            yield Figure("Fetched before first output", size, "MB", 6)
