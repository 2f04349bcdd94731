"""One page that holds every activity of the course, so that Python starts once for them all."""

import json
import re

from browser.page import NEXT_FRAME
from browser.waiting import wait_until

ACTIVITY = re.compile(
    r'<div class="ac-activity" [^>]*data-activity="([^"]+)".*?</script>\s*</div>', re.S
)
# All that a pupil can see of an activity, less the ids, which depend on the order of drawing.
# It is one text, as the driver is slow to carry a list of thousands.
LOOK = """(scope) => {
  const view = document.querySelector(`${scope} .ac-activity-view`);
  if (!view || view.querySelector(".ac-plot:empty")) return null;
  const fields = [...view.querySelectorAll("input, select, textarea")];
  const drawn = ["class", "d", "transform", "cx", "cy", "x", "y", "fill"];
  return JSON.stringify([
    ...fields.map((e) => `${e.labels[0]?.textContent}: ${e.value} ${e.checked}`),
    ...view.innerText.split("\\n"),
    ...[...view.querySelectorAll("svg *")].map((e) => drawn.map((n) => e.getAttribute(n)).join()),
  ]);
}"""


def markup_of_activities(site):
    pages = [page.read_text(encoding="utf-8") for page in sorted(site.glob("lessons/*.html"))]
    return {found[1]: found[0] for page in pages for found in ACTIVITY.finditer(page)}


def prepared_for(markup):
    return json.loads(re.search(r"<script[^>]*>(.*)</script>", markup, re.S)[1])


def open_together(page, site, names):
    """Lesson 1's page, with these activities in place of its own. It needs Chromium."""
    markup = markup_of_activities(site)
    lesson = ACTIVITY.sub("", (site / "lessons/decision-trees.html").read_text(encoding="utf-8"))
    html = lesson.replace("</article>", "".join(markup[name] for name in names) + "</article>")
    page.tab.page.route(
        "**/lessons/together.html", lambda route: route.fulfill(body=html, content_type="text/html")
    )
    return page.open("lessons/together.html")


def look(activity):
    activity.settle().tab.js(NEXT_FRAME)
    return json.loads(wait_until(lambda: activity.tab.js(LOOK, activity.selector)))
