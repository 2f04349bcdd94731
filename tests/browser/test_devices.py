"""Laptops that differ from the one that built the course: touch, settings, time zone and age."""

import pytest

from browser.activities import open_together
from browser.drivers import ChromiumTab
from browser.page import NEXT_FRAME, STANDS_STILL, UNMOUNTED, Page
from browser.waiting import wait_until

MOVING = """() => [...document.querySelectorAll(".md-typeset *")].filter((each) => {
  const {transitionDuration, animationName} = getComputedStyle(each);
  return parseFloat(transitionDuration) > 0 || animationName !== "none";
}).length"""


@pytest.fixture
def laptop(chromium, site):
    def laptop(**settings):
        return Page(ChromiumTab(chromium.browser.new_context(**settings).new_page()), site.as_uri())

    yield laptop
    chromium.close_tabs()


def drag_finger(tab, selector, start, end=None, up=0):
    """Between two fractions of the element's width, and `up` pixels. Gives how far it scrolled."""
    element = tab.locator(selector).first
    element.evaluate("(e) => e.scrollIntoView({block: 'center'})")
    box, before = element.bounding_box(), tab.evaluate("scrollY")
    session = tab.context.new_cdp_session(tab)
    for kind, part in [("Start", 0), ("Move", 0.5), ("Move", 1), ("End", 1)]:
        across = start + part * ((end or start) - start)
        place = {
            "x": box["x"] + across * box["width"],
            "y": box["y"] + box["height"] / 2 - part * up,
        }
        event = {"type": f"touch{kind}", "touchPoints": [] if kind == "End" else [place]}
        session.send("Input.dispatchTouchEvent", event)
        tab.evaluate(NEXT_FRAME)
    return tab.evaluate("scrollY") - before


def tap(page, selector):
    wait_until(lambda: page.tab.js(STANDS_STILL, selector))
    page.tab.page.tap(selector)


def test_a_lesson_works_by_touch_on_a_narrow_screen(laptop):
    page = laptop(has_touch=True, is_mobile=True, viewport={"width": 360, "height": 740})
    tab = page.open("lessons/decision-trees.html").tab.page
    cell = page.cell("tree-grow")
    tap(page, cell.control("Run"))
    assert "72 of 77 right" in cell.finish()

    wait_until(lambda: not page.count(f"{UNMOUNTED}, .ac-stand-in"))
    tap(page, ".ac-term")
    page.wait_for_text(page.attribute("data-meaning", ".ac-term"), ".ac-term-tip")

    districts = page.activity("districts")
    tap(page, f'{districts.selector} [data-district="Dolpa"]')
    wait_until(lambda: districts.readout, lambda said: "Dolpa" in said and "Mountain" in said)

    # Last, because a tap soon after a drag only ends its momentum.
    split = page.activity("split")
    drag_finger(tab, f"{split.selector} .ac-plot svg", 0.3, 0.99)
    split.wait_for_text("21 Terai, 40 Hill, 15 Mountain", '[data-pile="yes"]')
    assert split.text('[data-pile="no"]') == "1 Mountain"


def test_nothing_moves_when_less_motion_is_asked_for(laptop):
    page = laptop()
    for lesson, activity in [("clustering", "kmeans"), ("ensembles", "boost")]:
        page.open(f"lessons/{lesson}.html").activity(activity)
        page.tab.page.emulate_media(reduced_motion="no-preference")
        wait_until(lambda: page.tab.js(MOVING) > 0)
        page.tab.page.emulate_media(reduced_motion="reduce")
        assert page.tab.js(MOVING) == 0


def test_python_has_the_laptops_time_zone(laptop):
    page = laptop(timezone_id="Asia/Kathmandu").open("playground.html")
    cell = page.cell("playground")
    code = "import time\nprint(time.timezone, time.tzname[0], time.strftime('%Z %z'))"
    assert cell.run(code) == "-20700 UTC+0545 UTC+0545 +0545\n"


@pytest.mark.parametrize("lacking", ["DecompressionStream", "WebAssembly"])
def test_an_older_browser_gets_the_lesson_and_a_plain_message(laptop, lacking):
    page = laptop()
    page.tab.page.add_init_script(f"delete window.{lacking}")
    # Nor could such a browser read the page's scripts.
    page.tab.page.route("**/assets/course/*.js", lambda route: route.fulfill(body="new syntax?"))
    page.open("lessons/decision-trees.html")
    assert "too old" in page.text("#ac-incomplete:not([hidden]) > :not([hidden])")
    shown = page.tab.page.inner_text('[data-cell="tree-grow"]')
    assert "grow(" in shown and "72 of 77 right" in shown


def test_a_lesson_reads_and_scrolls_before_python_has_arrived(laptop):
    page = laptop()
    tab = page.tab.page
    tab.route("**/python-image.*", lambda route: None)  # held for ever
    page.open("lessons/decision-trees.html")
    tab.mouse.move(600, 400)
    tab.mouse.wheel(0, 900)
    wait_until(lambda: tab.evaluate("scrollY") > 800)
    assert "72 of 77 right" in tab.inner_text('[data-cell="tree-grow"]')
    page.text("[data-python]")
    assert page.attribute("data-python", ".ac-python") == "loading"


def test_a_finger_scrolls_over_a_plot_and_drags_only_a_centre(laptop, site):
    page = laptop(has_touch=True, is_mobile=True, viewport={"width": 360, "height": 740})
    tab = open_together(page, site, ["split", "kmeans"]).tab.page
    split, kmeans = page.activity("split"), page.activity("kmeans")
    kmeans.keys("Run to the end", "Enter")
    cut, finished = split.readout, kmeans.readout
    for touch in (tab.tap, tab.click):
        touch(".ac-kmeans-centre")
        touch(".ac-kmeans-field svg", position={"x": 280, "y": 40})
    assert kmeans.readout == finished

    assert drag_finger(tab, ".ac-kmeans-centre", 0.5, up=80) == 0
    assert kmeans.readout.startswith("Each district joined")
    kmeans.keys("Undo", "Enter")
    assert kmeans.readout == finished

    assert drag_finger(tab, ".ac-kmeans-field svg", 0.97, up=80) > 0
    assert drag_finger(tab, f"{split.selector} .ac-plot svg", 0.9, up=80) > 0
    assert (split.readout, kmeans.readout) == (cut, finished)
