import json
from pathlib import Path

from aicourse.activities.lab import model as lab
from lab_scenes import seen

HAND_IN = Path(__file__).parent / "version-1" / "hand-in-Maya.json"
DATA = Path(__file__).parents[2] / "data"


def test_the_labs_work_opens_whole_with_the_scores_that_it_had(typescript, tmp_path):
    js = typescript("storage/store/version-1-activities.ts")
    pieces = {p["id"]: p["value"] for p in json.loads(HAND_IN.read_bytes())["pieces"]}
    upgraded = js("web.upgradeActivity", "lab", pieces["lab"])
    assert upgraded["view"] == {"chosenTable": "seeds.csv", "step": "card"}
    projects, openings = upgraded["activity"]["projects"], upgraded["activity"]["openings"]
    for name, before in pieces["lab"]["projects"].items():
        before.pop("leftOut", None)
        assert before.items() <= projects[name].items()

    (tmp_path / "seeds.csv").write_bytes(pieces["seeds.csv"]["content"].encode())
    paths = [DATA / "journeys.csv", tmp_path / "seeds.csv"]
    for path, opening, score in zip(paths, openings, [[162, 195], [11, 12]], strict=True):
        state = {**lab.START, **projects[path.name], "table": str(path), "train": True}
        scene = seen({**state, "openings": [opening]})
        assert [scene["test"]["all"][key] for key in ("right", "size")] == opening["score"] == score
    assert scene["features"] == ["water"]

    assert js("web.upgradeActivity", "lab", {"step": "seal"}).get("activity") is None
