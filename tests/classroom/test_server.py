import asyncio
import gzip
import http.client
import re
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urljoin

import pytest

from aicourse import cli
from aicourse.classroom import server
from collecting import running

LESSON = "/lessons/decision-trees.html"


@pytest.fixture(scope="module")
def get(site):
    with running(server.application(site)) as port:

        def get(path, **headers):
            connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
            connection.request("GET", path, headers={"Accept-Encoding": "gzip", **headers})
            response = connection.getresponse()
            return response.status, response.headers, response.read()

        yield get


def first_visit(site):
    """What a laptop asks for before its first output."""
    html = (site / LESSON[1:]).read_text(encoding="utf-8")
    linked = re.findall(r'(?:href|src)="([^"]*assets/[^"]*)"', html)
    parts = re.findall(
        r'"(assets/course/(?:python-(?:decoder|wasm|engine|image|course|words)|store)[^"]*)"', html
    )
    paths = {urljoin(LESSON, link) for link in linked} | {f"/{part}" for part in parts}
    return [LESSON, *sorted(paths)]


def test_files_are_compressed_and_cacheable(get, site):
    status, headers, body = get(LESSON)
    assert (status, headers["Cache-Control"]) == (200, "no-cache")
    assert gzip.decompress(body) == (site / LESSON[1:]).read_bytes()
    assert get(LESSON, **{"If-None-Match": headers["ETag"]})[0] == 304
    [wasm] = [path for path in first_visit(site) if "python-wasm" in path]
    assert "immutable" in get(wasm)[1]["Cache-Control"]


def test_sixty_laptops_at_once_each_get_all_of_at_most_6_mb(get, site):
    paths, together = first_visit(site), threading.Barrier(60)

    def laptop(_):
        together.wait()
        replies = [(status, len(body)) for status, _, body in map(get, paths)]
        return {status for status, _ in replies}, sum(size for _, size in replies)

    with ThreadPoolExecutor(60) as pool:
        visits = list(pool.map(laptop, range(60)))
    statuses, size = visits[0]
    assert visits == [(statuses, size)] * 60
    assert statuses == {200}
    assert 5_000_000 < size <= 6_000_000


def test_lan_shows_each_address_and_a_code_for_the_first(monkeypatch):
    monkeypatch.setattr(server, "network_addresses", lambda: [("192.0.2.7", "Wi-Fi")])
    with cli.console.capture() as shown:
        cli.show_network_addresses(8000)
    assert "http://192.0.2.7:8000/ (Wi-Fi)" in shown.get()
    assert "█ ▄▄▄▄▄ █" in shown.get()  # the top of a QR code's corner square


def test_windows_gets_the_loop_that_outlives_a_dropped_client(monkeypatch, tmp_path):
    config = server.configured(server.application(tmp_path)).config
    monkeypatch.setattr(sys, "platform", "win32")
    assert config.get_loop_factory() is asyncio.SelectorEventLoop
