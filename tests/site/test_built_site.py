import ast
import base64
import re
import sys
from pathlib import Path
from urllib.parse import unquote, urlsplit

from aicourse.publish import zip_site
from aicourse.site.part_format import zstd


def test_every_link_and_file_of_every_page_is_inside_the_site(site, teachers_site):
    pages = [*site.rglob("*.html"), *teachers_site.rglob("*.html")]
    assert {"index.html", "playground.html", "decision-trees.html"} <= {p.name for p in pages}
    for page in pages:
        html = page.read_text(encoding="utf-8")
        for link in re.findall(r'<[a-z][^>]* (?:href|src)="([^"]*)"', html):
            url = urlsplit(link)
            assert not (url.scheme or url.netloc or url.path.startswith("/")), (page, link)
            assert not url.path or (page.parent / unquote(url.path)).is_file(), (page, link)


def test_the_pupils_zip_is_under_20_mb(site, tmp_path):
    zip_site(site, tmp_path / "course.zip")
    assert (tmp_path / "course.zip").stat().st_size < 20e6


def test_styles_load_nothing(site):
    for sheet in site.rglob("*.css"):
        text = sheet.read_text(encoding="utf-8")
        assert not re.search(r"""@import|url\((?!["']?(data:|#))""", text), sheet


def test_every_font_for_words_falls_back_on_our_devanagari(site):
    [sheet] = site.glob("assets/course/course.*.css")
    stacks = re.findall(r"Course (?:Sans|Headings|Code)[^;}]*", sheet.read_text(encoding="utf-8"))
    assert stacks
    assert [stack for stack in stacks if "Course Devanagari" not in stack] == []


def test_the_notices_cover_what_is_bundled(site):
    notices = (site / "assets" / "course" / "licences.txt").read_text(encoding="utf-8")
    for name in ("Pyodide", "CPython", "@codemirror/view", "preact", "noto-sans-devanagari"):
        assert name in notices


def test_the_image_of_python_says_nothing_of_the_machine_that_made_it(site):
    [part] = site.glob("assets/course/python-image.*")
    image = zstd.decompress(base64.b64decode(part.read_text().split('"')[3]))
    assert b"aicourse.runner.jobs" in image
    for private in (Path(__file__).parents[2], "node_modules"):
        assert str(private).encode() not in image


def test_pylib_imports_only_itself_the_standard_library_and_in_part_4_numpy(pylib):
    with_numpy = {"arrays", "digits", "neighbours", "network", "token_network"}
    allowed = sys.stdlib_module_names | {path.stem for path in pylib.glob("*.py")}
    for path in pylib.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                module = getattr(node, "module", None) or node.names[0].name
                package = module.split(".")[0]
                assert package in allowed or (package == "numpy" and path.stem in with_numpy), path
