"""Navigation to first output, with an empty cache. Ours and bare Pyodide take turns."""

from collections.abc import Iterator
from statistics import median

from benchmark.bench import DIGITS_LESSON, Bench, Figure

RUN_FIRST_CELL = "if (window === top) window.timed = probes.firstOutput('[data-cell]')"


def time_page(bench: Bench, url: str) -> float:
    with bench.tab() as page:
        page.add_init_script(RUN_FIRST_CELL)
        page.goto(url, wait_until="commit")
        return float(page.evaluate("window.timed"))


def measure(bench: Bench) -> Iterator[Figure]:
    pages = {
        "Playground": (f"{bench.course_url}/playground.html", 0.25),
        bench.heaviest_lesson: (f"{bench.course_url}/{bench.heaviest_lesson}", 0.3),
        f"ne/{bench.heaviest_lesson}": (f"{bench.course_url}/ne/{bench.heaviest_lesson}", 0.3),
        DIGITS_LESSON: (f"{bench.course_url}/{DIGITS_LESSON}", 0.3),
        "Playground from file://": ((bench.site / "playground.html").as_uri(), 0.25),
    }
    turns = [
        [bench.time_bare(), *(time_page(bench, url) for url, _ in pages.values())]
        for _ in range(bench.repeats)
    ]
    bench.bare_ms, *ours = (median(times) for times in zip(*turns, strict=True))
    yield Figure("First output: bare Pyodide", bench.bare_ms, "ms")
    for (name, (_, aim)), ms in zip(pages.items(), ours, strict=True):
        yield Figure(f"First output: {name}", ms / bench.bare_ms, "of bare", aim, f"{ms:.0f} ms")
