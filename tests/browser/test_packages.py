"""NumPy and a teacher's package in the page. tests/runner/test_numpy.py has the worker's side."""

import contextlib
import json
import re

import pytest

from browser.fixtures import BROWSERS, fresh_page
from browser.page import Region
from browser.serving import Tap
from browser.waiting import wait_until
from courses import ROOT, SmallCourse, cell
from plotting import figures_shown
from wheels import make_wheel

MARKUP = "<img src=x onerror='window.hacked=1'>"
RIGHT = "import numpy as np\ndef doubled(xs):\n    return np.array(xs) * 2"
SUMS = "import numpy\n\ndef total(n):\n    return numpy.arange(n).sum()\n"
ACTIVITY = (
    'import sums, ui\nui.figure("Total", sums.total(ui.slider("Count", 1, 9, 3)), name="total")'
)
FIGURE = "import display, json\nfigure = json.load(open('figure.json'))\n"
LESSON = f"""# Arrays

{cell("plain", "print(1)")}
{cell("arrays", "import goat, numpy; print(numpy.ones(2), goat.VERSION)")}
{cell("figure", f"{FIGURE}display.send(figure)")}
{cell("module", "", "file=sums.py")}
```activity=adding
```

```exercise=doubled kind=code title="Doubled"
Finish it.
--- starter
def doubled(xs):
    return xs
--- solution
{RIGHT}
--- check
doubled([1, 2])
doubled([0.5])
doubled([])
```
"""
WIDTH_IN_PIXELS = """async (s) => {
  await document.querySelector(s).decode();
  return document.querySelector(s).naturalWidth;
}"""
WATCH = """() => {
  window.fetched = [];
  const fetchOne = fetch;
  window.fetch = (url, options) => (fetched.push(String(url)), fetchOne(url, options));
  new MutationObserver((changes) => {
    for (const {addedNodes} of changes) for (const {src} of addedNodes) if (src) fetched.push(src);
  }).observe(document, {subtree: true, childList: true});
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    course = SmallCourse(
        tmp_path_factory.mktemp("packages"),
        index=LESSON,
        licences="# Licences",
        marks=re.sub(r"\]\(.*?\)", "]", (ROOT / "docs" / "class.md").read_text(encoding="utf-8")),
    )
    make_wheel(course.folder / "wheels", "goat", metadata=[f"License: {MARKUP}"])
    settings = course.folder / "mkdocs.yml"
    listed = "  - aicourse:\n      packages: [{name: goat, from: wheels}]\n"
    text = settings.read_text(encoding="utf-8").replace("  - aicourse:\n", listed)
    settings.write_text(text, encoding="utf-8")
    [figure] = figures_shown(f"plt.plot([1, 2])\nplt.title({MARKUP!r})\nplt.show()")
    course.add("data/figure.json", json.dumps(figure)).add("pylib/sums.py", SUMS)
    return course.add("docs/activities/adding.py", ACTIVITY).build()


@pytest.fixture(scope="module", params=BROWSERS)
def opened(request, site):
    with fresh_page(request.getfixturevalue(request.param), site) as page:
        yield page.open("index.html")


@contextlib.contextmanager
def cut_short(path):
    whole = path.read_bytes()
    path.write_bytes(whole[: len(whole) // 2])
    try:
        yield
    finally:
        path.write_bytes(whole)


def packages_fetched(page):
    return [url for url in page.tab.js("() => fetched") if "python-package-" in url]


def test_numpy_is_fetched_by_its_first_import_and_has_a_second_try(opened, site):
    plain = opened.cell("plain")
    opened.tab.js(WATCH)
    assert plain.run("# import numpy\ndef unused():\n    import numpy\nprint(2)") == "2\n"
    assert packages_fetched(opened) == []

    code = "print('once')\nimport numpy\nprint(numpy.arange(3) @ numpy.ones(3))"
    [part] = site.glob("assets/course/python-package-numpy-3.*")
    with cut_short(part):
        plain.run(code, expect="error")
        opened.wait_for_text(part.name, "#ac-alerts")
    assert plain.run() == "once\n3.0\n"
    assert part.name not in opened.text("#ac-alerts")
    assert opened.count("progress[data-loading], .ac-python progress") == 0

    fetched = packages_fetched(opened)
    assert all("package-numpy" in url for url in fetched)
    plain.run()
    assert packages_fetched(opened) == fetched


def test_the_cells_bar_follows_numpys_bytes(chromium_page, site, serve, monkeypatch):
    def size_of(parts):
        return sum(part.stat().st_size for part in site.glob(f"assets/course/python-{parts}.*"))

    held = size_of("package-numpy-3") / (size_of("package-numpy-*") + size_of("library"))
    tap = Tap(monkeypatch, "package-numpy-3")
    plain = chromium_page.open("index.html", serve(site).url).cell("plain")
    plain.write("import numpy\nprint(numpy.ones(2))")
    plain.click("Run")
    for share in (0, 0.5, 0.9):
        tap.allow(share)
        expected = pytest.approx(0.9 * (1 - (1 - share) * held), abs=0.005)
        wait_until(lambda: float(plain.attribute("value", "progress") or 0), expected.__eq__)
    tap.allow(1)
    plain.wait_for_text("[1. 1.]")
    assert plain.count("progress") == 0


def test_stored_output_is_the_pupils_and_a_figure_is_only_a_picture(opened):
    arrays, figure = opened.cell("arrays"), opened.cell("figure")
    assert arrays.output == "[1. 1.] 1.0\n" == arrays.run()
    for _stored_and_then_live in range(2):
        assert MARKUP in figure.attribute("alt", "[data-output] img")
        assert figure.count("[data-output] img") == 1
        assert figure.tab.js(WIDTH_IN_PIXELS, f"{figure.selector} img") == 960
        figure.run()
    figure.run(FIGURE + "display.send(figure | {'png': '<svg/>'})")
    assert figure.count("[data-output] img") == 0


def test_chance_holds_across_input_and_stop_and_the_memory_cap_work(opened):
    plain = opened.cell("plain")
    draws = "np.random.rand(), np.random.default_rng().random()"
    plain.start(
        f"import numpy as np\nmine = {draws}\nprint(*mine)\nnp.pi = 3\ninput()\n"
        "print(*mine, 'busy')\nwhile True: np.ones((300, 300)) @ np.ones((300, 300))"
    )
    plain.answer("")
    plain.wait_for_text("busy", "[data-output]")
    plain.click("Stop")
    first = plain.finish("stopped").split()
    assert first[:2] == first[2:4]
    output = plain.run(f"import numpy as np\nprint({draws}, np.pi)\nnp.ones(10**8)", expect="error")
    assert len({*first[:2], *output.split()[:2]}) == 4
    assert "3.14159" in output and "512" in output


def test_step_an_activity_and_an_edited_module_use_it(opened):
    plain = opened.cell("plain")
    plain.write("import numpy\na = numpy.ones(2)\nprint(a)")
    plain.click("Step")
    plain.keys("Timeline", "End")
    plain.wait_for_text("array([1.0, 1.0])")

    adding = opened.activity("adding")
    assert adding.stat("total") == "3"
    adding.keys("Count", "End")
    assert adding.stat("total") == "36"

    opened.cell("module").run(SUMS.replace("sum()", "max()"))
    assert opened.cell("arrays").run("import sums\nprint(sums.total(5))") == "4\n"


def test_an_answer_that_uses_it_passes_in_the_lesson_and_in_the_class_view(opened, tmp_path):
    exercise = opened.exercise("doubled")
    exercise.check(RIGHT)
    assert exercise.verdict == "right"
    name, content = opened.work_as("Sita", "It is mine").hand_in("Sita")
    (tmp_path / name).write_bytes(content)

    view = Region(opened.open("marks.html").tab, ".ac-class")
    view.text("input[type=file]")
    view.tab.upload(".ac-class input[type=file]", tmp_path / name)
    view.text('[data-checking="checked"]')
    view.click("Sita")
    assert view.count("[data-mark]") == view.count('[data-mark="right"]') > 0


def test_a_teachers_package_is_on_the_licences_page(site):
    page = (site / "licences.html").read_text(encoding="utf-8")
    assert ">goat<" in page and "&lt;img src=x" in page and MARKUP not in page
    notices = (site / "assets/course/licences.txt").read_text(encoding="utf-8")
    assert "The licence of goat." in notices and "NumPy Developers" in notices
