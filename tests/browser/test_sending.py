"""A pupil's page under `aicourse serve --collect`."""

import io
import zipfile

import pytest

from browser.drivers import WebKitTab
from browser.sending import at_port, carry_on, sending_dialogue, type_code, wait_for_sending
from browser.waiting import wait_until
from collecting import collecting, hand_ins_in, values_in
from courses import ROOT, SmallCourse, cell


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The Start page has no Python, so it is quick to reload."""
    pages = {"index": '# Start\n\n<div data-widget="download"></div>', "a": cell("a", "print(1)")}
    return SmallCourse(tmp_path_factory.mktemp("sending"), **pages).build()


def code_by(folder):
    """What each pupil's file holds of the cell."""
    files = hand_ins_in(folder).values()
    return {each["name"]: values_in(each).get("a", {}).get("code") for each in files}


def write(page, code):
    page.cell("a").write(code)
    page.cell("a").wait_for_code(code)


def test_work_arrives_through_a_stopped_server_a_closed_tab_and_a_new_address(page, site, tmp_path):
    with collecting(tmp_path, site, site) as school:
        page = at_port(page, school.port).open("index.html")
        # WebKit can reach the server only as 127.0.0.1, which every browser trusts.
        assert page.tab.js("() => isSecureContext") is isinstance(page.tab, WebKitTab)
        wait_for_sending(page, "unnamed")
        page.work_as("सीता").open("a.html")
        write(page, "print('first')")
        wait_for_sending(page, "arrived")
        assert code_by(tmp_path) == {"सीता": "print('first')"}

    write(page, "print('while it was off')")
    wait_for_sending(page, "waiting")
    page.tab.goto("about:blank")
    page = page.new_tab()

    with collecting(tmp_path, site, site, school.port) as school:
        # Whoever sits down next, the laptop sends it.
        page.open("index.html").work_as("Ram")
        sent = {"सीता": "print('while it was off')", "Ram": None}
        wait_until(lambda: code_by(tmp_path), lambda found: found == sent)
        code = school.rows[0]["code"]

        moved = at_port(page, school.open_port()).open("index.html")
        assert type_code(moved, "BBBB-BBBB").text('[data-setback="wrongCode"]')
        type_code(moved, code.lower())
        carry_on(moved)
        assert moved.text("[data-pupil]") == "सीता"
        moved.open("a.html").cell("a").wait_for_code("print('while it was off')")
        write(moved, "print('moved')")
        wait_for_sending(moved, "arrived")
        assert code_by(tmp_path) == {**sent, "सीता": "print('moved')"}

        # Back on the first laptop, she needs no code.
        page.open("index.html").reloading(lambda: page.menu.click("सीता"))
        page.click_on("[data-behind] button")
        carry_on(page)
        assert page.handed_in("सीता")["a"]["code"] == "print('moved')"
        page.menu.click("Close")
        dialogue = sending_dialogue(page)
        assert dialogue.text("[data-code]").replace("-", "") == code
        dialogue.click("Close")

        # Her work leaves the laptop, and so does the key to it, but not the teacher's copy.
        page.menu.click("Remove my work from this laptop")
        page.reloading(lambda: page.menu.click("Remove it"))
        page = page.new_tab().open("index.html")
        wait_until(lambda: page.tab.js(KEYS_HELD), lambda held: held == 1)
        assert code_by(tmp_path)["सीता"] == "print('moved')"


KEYS_HELD = """() => new Promise((counted) => {
  const opening = indexedDB.open(`aicourse-keys:${aicourseSettings.id}`, 1);
  opening.onsuccess = () => {
    const counting = opening.result.transaction("keys").objectStore("keys").count();
    counting.onsuccess = () => counted(counting.result);
  };
})"""


ADD_FILE = "(name) => aicourseServices.work.shelf.keep(name, {content: '1', encoding: 'text'})"


def test_a_group_is_sent_apart_and_a_code_joins_only_the_namesake_who_says_so(
    chromium_page, site, tmp_path
):
    def files_by(pupil):
        return [
            sorted(values_in(each))
            for name, each in hand_ins_in(tmp_path).items()
            if name.endswith(f"{pupil['tag']}.files.json")
        ]

    with collecting(tmp_path, site, site) as school:
        page = at_port(chromium_page, school.port).open("index.html").work_together("Bikash", "Ram")
        wait_for_sending(page, "arrived")
        page.tab.js(ADD_FILE, "ours.csv")
        wait_until(lambda: list(map(files_by, school.rows)) == [[["ours.csv"]]] * 2)
        bikash = school.rows[0]

        other = at_port(page, school.open_port()).open("index.html").work_as("Bikash")
        wait_for_sending(other, "arrived")
        type_code(other, bikash["code"]).click("Keep it apart")
        carry_on(other)
        assert (other.text("[data-pupil]"), len(school.rows)) == ("Bikash (2)", 3)

        again = at_port(page, school.open_port()).open("index.html").work_as("Bikash")
        wait_for_sending(again, "arrived")
        type_code(again, bikash["code"]).click("Add it to Bikash's work")
        carry_on(again)
        assert (list(again.handed_in("Bikash")), len(school.rows)) == (["ours.csv"], 3)

        school.as_teacher("DELETE", f"classroom/codes/{bikash['tag']}")
        other.open("index.html").text('[data-setback="locked"]')
        type_code(other, school.rows[0]["code"])
        carry_on(other)


def test_no_built_or_downloaded_copy_holds_any_of_it(chromium_page, site, tmp_path):
    with collecting(tmp_path, site, site) as school:
        page = at_port(chromium_page, school.port).open("index.html")
        wait_for_sending(page, "unnamed")
        content = page.tab.download(lambda: page.click("Download this course"))[1]
    copy = zipfile.ZipFile(io.BytesIO(content))
    assert copy.read("index.html") == (site / "index.html").read_bytes()
    script = (ROOT / "scripts/aicourse/static/classroom/sending.js").read_bytes()
    for sign in (b"/classroom/", b"aicourse-keys"):
        assert sign in script
        assert [name for name in copy.namelist() if sign in copy.read(name)] == []
