"""The lab's scene as a pupil sees it: at one depth."""

from aicourse.activities.lab import model as lab


def seen(choices, compute=lab.scene):
    """`choices` is a state, and may also give the depth, which only the page knows."""
    scene = compute({key: value for key, value in choices.items() if key != "depth"})
    return scene | scene["depths"][choices.get("depth", lab.START_DEPTH) - 1]
