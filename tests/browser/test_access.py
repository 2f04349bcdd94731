"""Every page, light and dark, wide and narrow, and on A4."""

import pytest

from browser.page import NEXT_FRAME, UNMOUNTED
from courses import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
# The lesson plans all have one shape, and the first two stand for the rest.
ALIKE = sorted(f"teachers/{path.name}" for path in (ROOT / "docs" / "lessons").glob("*.md"))[2:]
PAGES = sorted(
    path.relative_to(ROOT / "docs").with_suffix(".html").as_posix()
    for path in (ROOT / "docs").rglob("*.md")
    if path.parent.name != "maintain" and path.relative_to(ROOT / "docs").as_posix() not in ALIKE
)
PAGES.append("library/id3.html")  # it stands for every module's page
FINDINGS = """async (only) => {
  const lesser = axe._audit.rules.filter(({impact}) => ["minor", "moderate"].includes(impact));
  const rules = Object.fromEntries(lesser.map(({id}) => [id, {enabled: false}]));
  const options = {iframes: false, resultTypes: ["violations"]};
  const {violations} = await axe.run(document, {...options, ...(only ? {runOnly: only} : {rules})});
  return violations
    .map(({id, nodes}) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`);
}"""
MOUNTED = f"() => !document.querySelector('{UNMOUNTED}, .ac-stand-in, .ac-plot:empty')"
A4_BETWEEN_MARGINS = 673
CUT_OFF_IN_PRINT = """() => {
  dispatchEvent(new Event("beforeprint"));
  const shown = ".ac-output, .ac-plot, .ac-picture, .cm-scroller, article :is(pre, math, table)";
  return [...document.querySelectorAll(shown)].filter((each) =>
    each.scrollWidth > each.clientWidth + 1 && each.clientWidth > 0 ||
    getComputedStyle(each).overflowY !== "visible" && each.scrollHeight > each.clientHeight + 1 ||
    each.matches("[data-cell] .ac-output") && each.textContent && !each.clientHeight
  ).map((each) => each.outerHTML.slice(0, 160));
}"""
OVERFLOW = "() => document.documentElement.scrollWidth - document.documentElement.clientWidth"


@pytest.fixture(scope="module")
def tab(chromium):
    tab = chromium.fresh_tab().page
    tab.route("**/python-*", lambda route: route.abort())  # no page needs Python to be drawn
    tab.emulate_media(reduced_motion="reduce")
    return tab


@pytest.mark.parametrize("path", PAGES)
def test_no_serious_finding_and_nothing_cut_off(tab, site, teachers_site, path):
    tab.emulate_media(media="screen")
    tab.set_viewport_size({"width": 1366, "height": 768})
    tab.goto(((teachers_site if path.startswith("teachers/") else site) / path).as_uri())
    tab.wait_for_function(MOUNTED)
    tab.add_style_tag(content="* { transition: none !important }")
    tab.evaluate("() => document.querySelectorAll('details').forEach((e) => e.open = true)")
    tab.add_script_tag(path=AXE)
    assert tab.evaluate(FINDINGS, None) == []
    tab.evaluate("() => { document.body.dataset.mdColorScheme = 'slate' }")
    assert tab.evaluate(FINDINGS, ["color-contrast", "link-in-text-block"]) == []
    for width in (1366 // 2, 360):  # the first is a laptop at 200% zoom
        tab.set_viewport_size({"width": width, "height": 640})
        tab.evaluate(NEXT_FRAME)
        assert tab.evaluate(OVERFLOW) == 0, width
    assert tab.evaluate(FINDINGS, ["scrollable-region-focusable"]) == []
    if path.startswith("lessons/"):
        tab.emulate_media(media="print")
        tab.set_viewport_size({"width": A4_BETWEEN_MARGINS, "height": 1000})
        tab.evaluate(NEXT_FRAME)
        assert (tab.evaluate(OVERFLOW), tab.evaluate(CUT_OFF_IN_PRINT)) == (0, [])
        assert tab.evaluate("() => getComputedStyle(document.body).colorScheme") == "light"
