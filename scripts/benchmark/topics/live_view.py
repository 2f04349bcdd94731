"""The teacher's page of `serve --collect`, in a room of 60 pupils who have answered everything."""

import json
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from aicourse.classroom.editions import teachers_pages
from aicourse.classroom.room import opened
from aicourse.site.build import build_site
from benchmark.bench import Bench, Figure
from benchmark.made_up_class import name_of
from benchmark.made_up_room import Pupil, collecting
from benchmark.stopwatch import seconds_for, seconds_to_show
from benchmark.topics.class_view import PUPILS, hand_ins, time_checking
from benchmark.topics.mark_book import ROOT, make_class


def measure(bench: Bench) -> Iterator[Figure]:
    with bench.ready("class.html") as page:
        handed_in = [json.loads(file["buffer"]) for file in hand_ins(page)]
    with tempfile.TemporaryDirectory() as folder, opened(Path(folder, "room")) as room:
        build_site(ROOT, site := Path(folder, "site"), lambda *_: None, teacher=True)
        with (
            collecting(bench.site, room, teachers_pages(site, room.id)) as port,
            bench.tab() as page,
        ):
            page.goto(f"http://classroom.test:{port}/teacher/{room.secret}")
            page.wait_for_selector('[data-python="ready"]')
            make_class(page)
            page.get_by_label("This week").check()
            pupils = [Pupil(port, room, it["course"], it["name"], it["laptop"]) for it in handed_in]
            started = time.perf_counter()
            for pupil, hand_in in zip(pupils, handed_in, strict=True):
                pieces = hand_in["pieces"]
                pupil.send_values({(p["kind"], p["id"]): p["versions"][0]["value"] for p in pieces})
            yield from time_checking(bench, page, "Live view", started)
            yield Figure("Live view: show Now", seconds_to_show(page, "Now"), "s")

            def move(number: int) -> None:
                code = {"code": "print(1)", "original": ""}
                pupils[number].send_values({("cell", "playground"): code}, "playground.html")
                where = f'[data-page="playground.html"] [data-live-pupil="{name_of(number)}"]'
                page.wait_for_selector(where)

            numbers = iter(range(PUPILS))
            seconds = bench.median(lambda: seconds_for(lambda: move(next(numbers))))
            yield Figure("Live view: from a pupil's move until it shows", seconds, "s", 3)
