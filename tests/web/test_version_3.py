"""What the third release saved opens whole. version-3/README.md says what the files hold."""

import json
from operator import itemgetter
from pathlib import Path

FOLDER = Path(__file__).parent / "version-3"
MAYA, BIKASH = (
    (FOLDER / f"hand-in-{name}.json").read_text(encoding="utf-8") for name in ("Maya", "Bikash")
)
STORE = json.loads((FOLDER / "store.json").read_text(encoding="utf-8"))


def test_the_store_opens_whole_and_its_undo_still_works(new_laptop):
    laptop = new_laptop(STORE)
    assert laptop.call("pupils") == STORE["pupils"]
    for owner in {entry["pupil"] for entry in STORE["work"]}:
        held = sorted(laptop.call("workOf", owner), key=itemgetter("kind", "id"))
        assert held == [entry for entry in STORE["work"] if entry["pupil"] == owner]

    maya = json.loads(MAYA)["ids"][0]
    laptop.work_as({"id": maya})
    opening = laptop.reload()
    assert (opening["laptop"], opening["copied"]) == (STORE["laptop"]["id"], STORE["copies"][maya])
    assert opening["groups"] == list(STORE["groups"])
    assert laptop.call("feedback") == STORE["feedback"]
    assert laptop.open(MAYA, {"id": maya})["changed"] == 0
    assert "module:tree.py" in laptop.work()
    laptop.call("undo", STORE["undos"][0]["id"])
    assert "module:tree.py" not in laptop.work()
    assert laptop.work()["cell:tree-one-cut"][0]["code"] == "print('पछि, at version 3')"


def test_a_hand_in_opens_whole_and_goes_out_again(new_laptop):
    for text in (MAYA, BIKASH):
        laptop, old = new_laptop(), json.loads(text)
        laptop.open(text, {"name": old["name"]})
        new = json.loads(laptop.handIn())
        assert (new["ids"][1:], new["renames"]) == (old["ids"], old["renames"])
        by_name = [{(p["kind"], p["id"]): p for p in each["pieces"]} for each in (new, old)]
        assert by_name[0] == by_name[1]
        assert len(by_name[0]["exercise", "tree-choose-slope"]["versions"][0]["together"]) == 2
