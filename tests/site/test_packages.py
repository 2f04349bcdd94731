"""A teacher's packages: where they come from, what is refused, and what reaches the worker."""

import base64
import json
import os
import shutil

import pytest

from aicourse.folders import copy_course
from aicourse.site.errors import CourseError
from aicourse.site.packages import fetching, wheels
from aicourse.site.packages.bundle import Bundle, shipped
from aicourse.site.packages.choosing import bundle_for
from aicourse.site.packages.packing import LARGE_SOURCE_BYTES
from aicourse.site.part_format import zstd
from aicourse.site.workspace import Workspace
from browser.serving import serving
from courses import ROOT
from wheels import FOR_BROWSER, make_wheel, make_zip, sha256, side_module


class School:
    """A course's folder, with an index and a mirror of Pyodide's distribution on loopback."""

    def __init__(self, folder, server, distribution):
        self.folder, self.server, self.distribution = folder, server, distribution
        self.course, self.served = folder / "course", folder / "served"
        self.url = f"http://127.0.0.1:{server.server_port}"
        self.course.mkdir()

    def on_pypi(self, name, version="1.0", requires_python="", **details):
        folder = self.served / "simple" / name
        wheel = make_wheel(folder, name, version, **details)
        python = f'data-requires-python="{requires_python}"' * bool(requires_python)
        with (folder / "index.html").open("a", encoding="utf-8") as page:
            page.write(f'<a {python} href="{wheel.name}#sha256={sha256(wheel)}">{wheel.name}</a>')
        return wheel

    def in_pyodide(self, name, depends=(), file=None, **details):
        file = file or make_wheel(self.served / "pyodide", name, **details)
        self.distribution[name] = {
            "name": name,
            "version": "1.0",
            "file_name": file.name,
            "sha256": sha256(file),
            "depends": list(depends),
            "install_dir": "site" if file.suffix == ".whl" else "dynlib",
        }
        return file

    def in_folder(self, name, version="1.0", **details):
        return make_wheel(self.course / "wheels", name, version, **details)

    def bundle(self, *entries):
        return bundle_for(self.course, list(entries), f"{self.url}/pyodide")

    def versions(self, *entries):
        return {package.name: package.version for package in self.bundle(*entries).added}

    def refusal(self, *entries):
        with pytest.raises(CourseError) as caught:
            self.bundle(*entries)
        return str(caught.value)

    def lock(self):
        listed = json.loads((self.course / "packages.lock").read_bytes())["wheels"]
        return {each["name"]: each for each in listed}


@pytest.fixture
def school(tmp_path, monkeypatch):
    distribution = {}
    monkeypatch.setitem(wheels.pyodide_lock(), "packages", distribution)
    monkeypatch.setattr(fetching, "user_cache_path", lambda _: tmp_path / "cache")
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    with serving(tmp_path / "served") as server:
        school = School(tmp_path, server, distribution)
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_INDEX_URL", f"{school.url}/simple")
        monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield school


def local(name, **more):
    return {"name": name, "from": "wheels", **more}


def paths_in(package):
    contents = [zstd.decompress(base64.b64decode(s.split('"')[3])) for s in package.parts.values()]
    return [path for each in contents for path, _ in json.loads(each.partition(b"\n")[0])]


def test_pypi_is_asked_once_and_then_the_lock_and_the_cache_serve(school):
    first = school.on_pypi("goat", metadata=["Requires-Dist: grass"])
    school.on_pypi("goat", "2.0", tag="cp314-cp314-win_amd64")
    school.in_pyodide("grass", tag=FOR_BROWSER)
    assert school.versions("Goat") == {"goat": "1.0", "grass": "1.0"}
    assert school.lock()["goat"]["sha256"] == sha256(first)
    assert [each["source"] for each in school.lock().values()] == ["pypi", "pyodide"]

    school.on_pypi("goat", "3.0")
    school.server.requests.clear()
    assert school.versions("goat") == {"goat": "1.0", "grass": "1.0"}
    assert school.server.requests == []

    # On another laptop, the lock still gives the same version, and only the same bytes.
    shutil.rmtree(school.folder / "cache")
    assert school.versions("goat")["goat"] == "1.0"
    (school.folder / "cache" / sha256(first)).write_bytes(b"spoilt")
    make_wheel(first.parent, "goat", files={"goat.py": "print('changed')"})
    assert "hash" in school.refusal("goat")
    assert school.versions("goat>=2") == {"goat": "3.0"}
    assert list(school.lock()) == ["goat"]


def test_pypi_with_no_wheel_for_the_browser_says_which_kind_it_lacks(school):
    school.on_pypi("native", tag="cp314-cp314-manylinux2014_x86_64")
    school.on_pypi("old", requires_python="&lt;3.12")
    assert f"{FOR_BROWSER}.whl" in school.refusal("native")
    assert "Python 3.14" in school.refusal("old")
    assert not (school.course / "packages.lock").exists()


def test_an_index_that_is_down_is_not_taken_for_a_missing_package(school, monkeypatch):
    school.server.shutdown()
    school.server.server_close()
    monkeypatch.setenv("PIP_RETRIES", "1")
    school.in_pyodide("goat")
    said = school.refusal("goat")
    assert "network" in said and "pyodide_mirror" in said and ".whl." not in said


def test_dependencies_are_those_of_the_browser_and_of_the_extras_asked_for(school):
    needs = [
        "numpy>=2",
        "here; sys_platform == 'emscripten' and python_version == '3.14'",
        "absent; sys_platform != 'emscripten' or python_version < '3.14'",
        "wool; extra == 'warm'",
        "absent; extra == 'test'",
    ]
    school.in_folder("goat", metadata=[f"Requires-Dist: {each}" for each in needs])
    school.in_folder("here", metadata=["Requires-Dist: goat[warm]"])
    for version in ("1.9", "1.10"):
        school.in_folder("wool", version)
    bundle = school.bundle(local("goat"))
    assert {each.name: each.version for each in bundle.added} == {
        "goat": "1.0",
        "here": "1.0",
        "wool": "1.10",
    }
    listing = {each["name"]: each for each in json.loads(bundle.listing())}
    assert set(listing["goat"]["needs"]) == {"goat", "here", "wool", "numpy"}
    assert {name for name, each in listing.items() if each["offered"]} == {"goat", "numpy"}
    assert all(f"The licence of {name}." in bundle.notices() for name in ("goat", "here", "wool"))


def test_two_packages_that_want_different_versions_are_refused(school):
    school.in_folder("wool", "2.0")
    school.in_folder("goat", metadata=["Requires-Dist: wool<2"])
    said = school.refusal(local("wool"), local("goat"))
    assert "wool<2" in said and "goat" in said and "2.0" in said


@pytest.mark.parametrize(
    ("details", "says"),
    [
        ({"tag": "cp314-cp314-win_amd64"}, "cannot run in a browser"),
        ({"tag": "cp313-cp313-pyodide_2025_0_wasm32"}, "Python 3.14"),
        ({"tag": "py2-none-any"}, "Python 3.14"),
        ({"metadata": ["Requires-Python: <3.13"]}, "<3.13"),
        ({"metadata": ["Requires-Dist: not a name"]}, "goat-1.0"),
        ({"files": {"../../home/x.py": ""}}, "../../home/x.py"),
    ],
)
def test_a_wheel_that_cannot_run_is_refused(school, details, says):
    school.in_folder("goat", **details)
    assert says in school.refusal(local("goat"))


def test_a_wheel_in_a_folder_is_held_to_its_hash(school):
    wheel = school.in_folder("goat")
    assert "mkdocs.yml" in school.refusal(local("goat", sha256="ab" * 32))
    school.bundle(local("goat", sha256=sha256(wheel).upper()))
    school.in_folder("goat", files={"goat.py": ""})
    assert "packages.lock" in school.refusal(local("goat"))
    school.in_folder("goat", "1.1")
    assert school.versions(local("goat")) == {"goat": "1.1"}
    school.in_folder("goat", "1.2").write_bytes(b"PK cut short")
    assert "goat-1.2" in school.refusal(local("goat"))


def test_the_mirror_is_held_to_pyodides_hash_and_may_be_a_folder(school):
    wanted = {"name": "goat", "from": "pyodide"}
    wheel = school.in_pyodide("goat")
    sound = wheel.read_bytes()
    wheel.write_bytes(sound[:-9])
    assert "hash" in school.refusal(wanted)
    wheel.write_bytes(sound)
    assert len(bundle_for(school.course, [wanted], "../served/pyodide").added) == 1
    assert "1.0" in school.refusal({"name": "goat>1", "from": "pyodide"})


@pytest.mark.parametrize(
    "entry",
    [3, "two words", "goat-1.0-py3-none-any.whl", "a @ file:///a", {"from": "pypi"}, {"goat": "1"}],
)
def test_an_entry_that_is_not_a_package_is_named(school, entry):
    assert repr(entry) in school.refusal(entry)


@pytest.mark.parametrize("text", ["", "[]", '{"version": 1, "wheels": [{}]}', '{"version": 2}'])
def test_a_lock_that_cannot_be_read_is_named_and_left_alone(school, text):
    (school.course / "packages.lock").write_text(text, encoding="utf-8")
    assert "packages.lock" in school.refusal("numpy")
    assert (school.course / "packages.lock").read_text(encoding="utf-8") == text


def test_a_package_may_not_share_a_name_with_the_courses_module(school):
    school.in_folder("tables")
    with pytest.raises(CourseError, match=r"pylib/tables\.py"):
        Workspace(ROOT, bundle=school.bundle(local("tables")))


def test_a_copy_of_the_course_has_the_same_packages(school, tmp_path):
    copy_course(ROOT, school.course)
    school.in_folder("goat")
    listing = school.bundle(local("goat")).listing()
    copy_course(school.course, tmp_path / "copy")
    assert (tmp_path / "copy" / "packages.lock").exists()
    assert bundle_for(tmp_path / "copy", [local("goat")]).listing() == listing


def test_numpy_ships_small_and_with_its_licences(school):
    numpy = shipped()["numpy"]
    assert school.bundle("numpy").added == []
    assert {path.rpartition(".")[2] for path in paths_in(numpy) if "/_core/" in path} == {
        "pyc",
        "so",
    }
    assert [path for path in paths_in(numpy) if "tests" in path] == []
    assert sum(map(len, numpy.parts.values())) < 4_500_000
    assert "NumPy Developers" in Bundle().notices()


def test_pyodides_real_list_can_be_followed_from_matplotlib():
    lock = wheels.pyodide_lock()
    assert lock["url"].startswith("https://") and lock["url"].endswith("/full/")
    for name in ["matplotlib", *lock["packages"]["matplotlib"]["depends"]]:
        assert wheels.suits_browser(lock["packages"][name]["file_name"])


def test_the_worker_runs_what_was_bundled(school):
    """Compiled code that needs a shared library, as SciPy's does, and a package's own data."""
    library = make_zip(school.served / "pyodide/libbase.zip", {"libbase.so": side_module("base")})
    school.in_pyodide("libbase", file=library)
    linked = {
        "linked/__init__.py": "import ctypes\nmore = ctypes.CDLL(__path__[0] + '/more.so').more",
        "linked/more.so": side_module("more", calls="base", needs="libbase.so"),
    }
    school.in_pyodide("linked", ["libbase", "numpy"], files=linked, tag=FOR_BROWSER)
    plain = {
        "plain/__init__.py": "import charts, numpy\nprint('imported')\nseen = []",
        "plain/data.txt": "नमस्ते",
        "plain/tests/test_it.py": "",
    }
    school.in_folder("plain", files=plain, metadata=["Requires-Dist: numpy"])
    large = {
        "large/__init__.py": "import random, sys\n"
        "chance, fixed = random.Random(), random.Random(1)\n"
        "def tell(to=sys.stdout): print(fixed.random(), chance.random(), file=to)",
        "large/rest.py": "#" * LARGE_SOURCE_BYTES,
    }
    school.in_folder("large", files=large)
    broken = {"broken/__init__.py": "1 / 0", "broken/x.so": side_module("x")}
    school.in_folder("broken", files=broken, tag=FOR_BROWSER)
    # A stand-in. test_pyplot.py tries the backend with the real one.
    drawing = {"matplotlib/__init__.py": "import os\nbackend = os.environ['MPLBACKEND']"}
    school.in_folder("matplotlib", files=drawing)
    entries = [{"name": "linked", "from": "pyodide"}]
    entries += map(local, ["plain", "large", "broken", "matplotlib"])
    python = Workspace(ROOT, bundle=school.bundle(*entries)).python(reshuffled=False)

    def output(code):
        events = python.run({"kind": "program", "code": code, "file": ""}, [])["events"]
        return "".join(event["text"] + event.get("advice", "") for event in events)

    uses_plain = (
        "import plain, os, importlib.metadata as m, importlib.resources as r\n"
        "plain.seen.append(1)\n"
        "print(plain.seen, m.version('plain'), r.read_text(plain, 'data.txt'))\n"
        "print(sorted(os.listdir(plain.__path__[0])))\nopen(plain.__file__, 'w')"
    )
    for _ in range(2):
        assert output("import linked\nprint(linked.more())") == "42\n"
        said = output(uses_plain)
        assert said.startswith("imported\n[1] 1.0 नमस्ते\n['__init__.py', 'data.txt']\n")
        assert "PermissionError" in said
        assert "ZeroDivisionError" in output("import broken")
    first, second = (output("import large\nlarge.tell()").split() for _ in range(2))
    assert first[0] == second[0] and first[1] != second[1]
    assert output("import sys\nprint('large' in sys.modules)\nimport large") == "True\n"
    assert "broken, large, linked, matplotlib, numpy, plain." in output("import pandas")
    assert (
        output(
            "import importlib.util, matplotlib\n"
            "print(bool(importlib.util.find_spec(matplotlib.backend.removeprefix('module://'))))"
        )
        == "True\n"
    )
    assert "import matplotlib.pyplot as plt" in output("plt.show()")
