"""What was saved at versions 2 and 3 opens whole. Each folder's README says what its files hold."""

import json
from operator import itemgetter
from pathlib import Path

import pytest

pytestmark = pytest.mark.parametrize("version", [2, 3])


def saved(version, pattern):
    paths = sorted((Path(__file__).parent / f"version-{version}").glob(f"{pattern}.json"))
    assert paths
    return [path.read_text(encoding="utf-8") for path in paths]


def test_the_store_opens_whole_and_its_undo_still_works(new_laptop, version):
    [store] = map(json.loads, saved(version, "store"))
    laptop = new_laptop(store)
    assert laptop.call("pupils") == store["pupils"]
    owners = {entry["pupil"] for entry in store["work"]} | {each["id"] for each in store["pupils"]}
    for owner in owners:
        held = sorted(laptop.call("workOf", owner), key=itemgetter("kind", "id"))
        assert held == [entry for entry in store["work"] if entry["pupil"] == owner]

    hand_ins = saved(version, "hand-in-Maya*")
    maya = json.loads(hand_ins[0])["ids"][0]
    laptop.work_as({"id": maya})
    opening = laptop.reload()
    assert opening["copied"] == store["copies"][maya]
    assert opening["groups"] == list(store.get("groups", []))
    if version >= 3:
        assert opening["laptop"] == store["laptop"]["id"]
        assert laptop.call("feedback") == store["feedback"]
    assert {laptop.open(text, {"id": maya})["changed"] for text in hand_ins} == {0}
    assert "module:tree.py" in laptop.work()
    laptop.call("undo", store["undos"][0]["id"])
    assert "module:tree.py" not in laptop.work()
    assert laptop.work()["cell:tree-one-cut"][0]["code"] == f"print('पछि, at version {version}')"


def test_a_hand_in_opens_whole_and_goes_out_again(new_laptop, version):
    for text in saved(version, "hand-in-*"):
        laptop, old = new_laptop(), json.loads(text)
        laptop.open(text, {"name": old["name"]})
        new = json.loads(laptop.handIn())
        assert (new["version"], new["ids"][1:], new["renames"]) == (3, old["ids"], old["renames"])
        by_name = [{(p["kind"], p["id"]): p for p in each["pieces"]} for each in (new, old)]
        assert by_name[0] == by_name[1]
        if version >= 3:
            assert len(by_name[0]["exercise", "tree-choose-slope"]["versions"][0]["together"]) == 2
