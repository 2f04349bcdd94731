import json
import random
from functools import partial
from pathlib import Path

import pytest

WHY = "exercise:why"
VERSION_1 = Path(__file__).with_name("mark-book-version-1.json")


@pytest.fixture
def js(typescript):
    return typescript("../../../tests/web/mark_book.js", "window = {aicourseSettings: {}};")


@pytest.fixture
def book(js):
    return partial(js, "web.on", "school")


def hand_in(name, *ids, laptop="", edits=1, writer=None, **more):
    value = {"answer": f"Answer {edits}", "failed": [], "hints": 0, "sawSolution": False}
    edit = [writer or ids[0], edits]
    piece = {"kind": "exercise", "id": "why", "versions": [{"value": value, "edits": [edit]}]}
    heading = {"format": "aicourse-hand-in", "version": 3, "course": "course", "madeAt": 0}
    who = {"name": name, "ids": ids, "renames": 0, "laptop": laptop}
    return heading | who | {"pieces": [piece | {"seen": dict([edit])}]} | more


@pytest.mark.parametrize(
    "rolls, pasted",
    [
        (["", ""], "  Asha   Rai \r\n\r\nसीता थापा\r\n"),
        (["", ""], "Class 12 A\nName\nAsha Rai\nसीता थापा"),
        (["", ""], "Asha Rai, सीता थापा"),
        (["1", "२"], "1. Asha Rai\n२) सीता थापा"),
        (["1", "2"], "1\tAsha Rai\tF\t9800000001\n2\tसीता थापा\tF\t9800000002\n"),
        (["1", "२"], "रोल\tनाम\n1\tAsha Rai\n२\tसीता थापा\n\tजम्मा\t2\n\tClass teacher:"),
        (["1", "2"], "1. Asha Rai\n2. सीता थापा\nGirls: 2\nTotal 2"),
        (["1", "2"], "Asha Rai;1\nसीता थापा;2"),
        (["7", "9"], "S.N.,Roll,First name,Surname\n1,7,Asha,Rai\n2,9,सीता,थापा"),
        (["7", "9"], "रोल नं.\tबुबाको नाम\tनाम\n7\tHari Bahadur Rai\tAsha Rai\n9\tराम\tसीता थापा"),
    ],
)
def test_a_list_is_read_however_it_was_kept(js, rolls, pasted):
    assert js("web.listed", pasted) == [[rolls[0], "Asha Rai"], [rolls[1], "सीता थापा"]]


def test_a_list_that_is_added_again_adds_only_the_newcomers(book):
    assert book("enrol", "Ram\nRam\nSita") == ["Ram (1)", "Ram (2)", "Sita"]
    assert book("enrol", "1 sita\n2 Ram\n3 Ram\n4 Dawa") == ["Sita", "Ram (2)", "Ram (3)", "Dawa"]


def test_only_a_sure_hand_in_is_tied_unasked(book):
    book("enrol", "1 Asha Rai\n2 Bikash Rai\n3 Bikash Thapa\n4 Maya Lama\n5 Sita\n6 Sita Oli")
    typed = ["rai ASHA", "Bikash", "Bikash ०३", "Maya", "Sita", "Mya Lama", "Hari", ""]
    doubts = book("take", *(hand_in(name, str(at), laptop="7") for at, name in enumerate(typed)))
    assert doubts == dict.fromkeys("14567") | {"3": "Maya Lama"}
    later = [
        hand_in("Asha Rai", "10", "0"),  # she opened her own file on another laptop
        hand_in("Asha Rai", "11", laptop="8"),  # she, or a namesake, began afresh
        hand_in("Asha Rai", "12", laptop="7"),  # a second one on her laptop
        hand_in("Sita Oli", "13", "2"),  # she began from Bikash's file
    ]
    assert book("take", *later) == doubts | {"11": "Asha Rai", "12": None, "13": None}
    tied = {name: each["ids"] for name, each in book("roster").items() if each["ids"]}
    assert tied == {"Asha Rai": ["0", "10"], "Bikash Thapa": ["2"]}


def test_whoever_renames_a_pupil_gets_neither_their_work_nor_their_feedback(book):
    book("enrol", "Asha\nRam")
    book("take", hand_in("Asha", "1"))
    assert book("take", hand_in("Ram", "1", edits=2, renames=1)) == {"1": None}
    book("settle", "1", "Ram")
    assert {name: each["ids"] for name, each in book("roster").items()} == {
        "Asha": [],
        "Ram": ["1"],
    }


def test_history_says_what_is_new_whatever_the_clocks_say(book):
    def week_after(*hand_ins):
        book("take", *hand_ins)
        return book("roster")["Asha"]["weeks"][WHY]

    book("enrol", "Asha")
    assert week_after(hand_in("Asha", "1", edits=2, madeAt=5)) == 1
    book("decide", "week", [], 2)
    assert week_after(hand_in("Asha", "1", edits=2, madeAt=9), hand_in("Asha", "1", madeAt=9)) == 1
    assert week_after(hand_in("Asha", "2", "1", edits=2, writer="1")) == 1
    assert week_after(hand_in("Asha", "1", edits=3, madeAt=0)) == 2


def test_a_mark_belongs_to_its_answer_and_only_its_comment_goes_back(book):
    book("enrol", "Asha\nRam")
    book("take", hand_in("Asha", "1"), hand_in("Ram", "2"))
    book("mark", "Asha", ["old", "new"], {"scores": {"whole": 0.5}, "comment": "Why?"})
    book("mark", "Ram", ["his"], {"scores": {"whole": 1}})
    states = [book("standing", "Asha", each)["state"] for each in (["new"], ["new", "newer"])]
    assert states == ["given", "changed"]

    [first] = book("giveBack")
    [note] = first["notes"]
    assert (first["ids"], first["isNew"]) == (["1"], True)
    assert [each["value"] for each in note["versions"]] == [{"comment": "Why?", "lookAgain": False}]
    assert book("giveBack") == [first | {"isNew": False}]
    book("mark", "Asha", ["newer"], {"scores": {"whole": 1}})
    [withdrawn] = book("giveBack")
    assert [each["value"] for each in withdrawn["notes"][0]["versions"]] == [None]


def test_correcting_a_tie_withdraws_the_feedback_that_went_by_it(js, book):
    held = {"1": [], "2": []}

    def told():
        for letter in book("giveBack"):
            for each in letter["ids"]:
                held[each] = js("web.joinNotes", held[each], letter["notes"])
        versions = {who: [v for note in held[who] for v in note["versions"]] for who in held}
        return [[v["value"]["comment"] for v in each if v["value"]] for each in versions.values()]

    book("enrol", "Asha\nRam")
    book("take", hand_in("Asha", "1"), hand_in("R", "2"))
    book("settle", "2", "Asha")
    book("mark", "Asha", ["hers"], {"comment": "For Asha"})
    assert told() == [["For Asha"], ["For Asha"]]
    book("untie", "2")
    assert told() == [["For Asha"], []]
    book("settle", "2", "Asha")
    assert told() == [["For Asha"], ["For Asha"]]
    book("untie", "2")
    book("settle", "2", "Ram")
    book("mark", "Ram", ["his"], {"comment": "For Ram"})
    assert told() == [["For Asha"], ["For Ram"]]
    book("decide", "pupil", ["ram#1"], {"name": "Ram", "roll": "", "left": True})
    assert told() == [["For Asha"], ["For Ram"]]


def test_marks_follow_the_work_when_two_namesakes_were_mixed_up(book):
    pupils = book("enrol", "Ram\nRam")
    book("take", hand_in("Ram", "1"), hand_in("Ram", "2"))
    for author, pupil in zip("21", pupils, strict=True):
        book("settle", author, pupil)
        book("mark", pupil, [author], {"comment": f"On {author}"})
    for author in "12":
        book("untie", author)
    for author, pupil in zip("12", pupils, strict=True):
        book("settle", author, pupil)
        assert book("standing", pupil, [author])["mark"]["comment"] == f"On {author}"


def test_laptops_that_swap_files_keep_just_the_marks_that_nobody_replaced(js):
    """Against a model in which each laptop remembers every mark, and what that mark replaced."""
    chance = random.Random(3)
    met = {laptop: {} for laptop in "ABC"}
    files = []
    for mark in range(150):
        laptop, deed = chance.choice("ABC"), chance.random()
        book = partial(js, "web.on", laptop)
        if deed < 0.4:
            book("decide", "test", ["Asha", "one"], mark)
            met[laptop] = met[laptop] | {mark: set(met[laptop])}
        elif deed < 0.6 or not files:
            files.append((book("save"), met[laptop]))
        else:
            text, marks = chance.choice(files[-5:])
            book("open", text)
            met[laptop] = met[laptop] | marks
        standing = set(met[laptop]).difference(*met[laptop].values())
        assert sorted(book("values", "test", ["Asha", "one"])) == sorted(standing)


def test_a_file_of_version_1_opens_whole_and_a_bad_one_not_at_all(book):
    text = VERSION_1.read_text(encoding="utf-8")
    saved = json.loads(text)
    bad = {
        text[:-20]: "damaged",
        "": "damaged",
        text.replace('"whole":0.5', '"whole":"0.5"'): "damaged",
        text.replace('"hints":0', '"hints":[]'): "damaged",
        json.dumps(saved | {"version": 2}): "newer",
        json.dumps(hand_in("Asha", "1")): "foreign",
    }
    assert [book("open", each) for each in bad] == list(bad.values())
    assert book("roster") == {}
    assert book("open", "\ufeff" + text.replace("\n", "\r\n")) == len(saved["parts"])
    assert book("open", text) == 0
    assert json.loads(book("save")) == saved


def test_the_test_is_out_of_the_sections_that_the_class_sat(book):
    marks = {"A1": 15, "B1": 30, "C1": 9, "C2": 6, "D1": 8, "D2": 7}
    questions = [
        {"id": name, "marks": each, "section": name[0], "optional": name[0] in "CD"}
        for name, each in marks.items()
    ]
    book("enrol", "Sita\nRam")
    assert book("testOutOf", questions) == 75
    for entered, total in [
        (("Sita", "A1", 3), 45),
        (("Ram", "D2", 0), 60),
        (("Sita", "C1", 2), 75),
        (("Sita", "C1", None), 60),
    ]:
        book("markTest", *entered)
        assert book("testOutOf", questions) == total
