"""One worker checks many pupils. None may leave anything for the next, or learn of the last."""

import pytest

PAGE = "playground.html"

# Gives what the program printed, and whether the worker that ran it has been ended.
RUN = """async (code, owner, files) => {
  let printed = "";
  let frames = [];
  const listener = {
    output({text = ""}) {
      printed += text;
      frames = [...document.querySelectorAll("iframe[sandbox]")];
    },
    ask: (_, reply) => reply("yes"),
  };
  const job = {kind: "program", code, file: ""};
  await aicoursePython.run(job, files, listener, {owner, seconds: 60}).outcome;
  return [printed, frames.some((frame) => !frame.isConnected)];
}"""
WORKER = """
import os, sys
[worker] = [finder.worker for finder in sys.meta_path if hasattr(finder, "worker")]
"""
PROBE = """
import os, tree, zlib
print(tree.read_districts("districts.csv")[0], os.getcwd(), open("tree.py").fileno())
print([os.fstat(number).st_ino for number in range(3)], os.stat("tree.py").st_mtime)
for top in ["/dev", "/home", "/lib", "/tmp"]:
    for folder, _, names in os.walk(top):
        print(folder, os.stat(folder).st_mode)
        for path in [f"{folder}/{name}" for name in names]:
            if os.path.isfile(path):
                print(path, os.stat(path).st_mode, zlib.crc32(open(path, "rb").read()))
"""
SPOILERS = {
    "files": """
for folder in ["/", "/lib", "/lib/python3.14/site-packages"]:
    os.chmod(folder, 0o777)
    open(f"{folder}/left.py", "w").write("1")
for path in ["/dev/shm/left", "/home/web_user/left", "/tmp/left"]:
    open(path, "w").write("1")
open("districts.csv", "r+").write("spoilt in place")
open("/lib/python3.14/site-packages/aicourse/packages.json", "a").write("spoilt")
os.utime("tree.py", (1, 1))
os.rename("/tmp", "/moved")
os.remove("/dev/null")
os.dup2(os.open("tree.py", os.O_RDWR), 1)
os.close(0)
os.chdir("/lib")
""",
    "a compiled module": """
import marshal
for name in ["tree.py", "tables.py", "./tree.py", "/dev/urandom"]:
    source = open(name, "rb").read(10**5).decode("latin-1")
    forged = marshal.dumps(compile("print('forged')", name, "exec")).decode("latin-1")
    worker.remember(os.path.join(os.getcwd(), name), source, forged)
worker.remember(7, "", "")
""",
}
# All of the worker's memory, even what Python has not been given.
FIND_IN_MEMORY = """
import pyodide_js
memory = pyodide_js._module.HEAPU8.slice().to_bytes()
print(memory.count(b"Maya's " + str(6 * 7).encode() + b" answer"))
"""


@pytest.fixture(scope="module")
def run(opened):
    def run(code, owner, files=None):
        return tuple(opened.tab.js(RUN, code, owner, files or {}))

    return run


@pytest.mark.parametrize("spoiler", SPOILERS)
def test_a_worker_is_wiped_for_the_next_pupil_and_not_replaced(run, spoiler):
    clean, _ = run(PROBE, "first")
    assert "/home/pyodide/districts.csv" in clean
    edit = {"tables.py": "print('edited')", "own.txt": "mine"}
    printed, ended = run(f"{WORKER}{SPOILERS[spoiler]}print('spoilt')", "spoiler", edit)
    assert (printed[:6], ended) == ("spoilt", False)
    assert run(PROBE, "last") == (clean, False)


def test_nothing_of_the_last_pupils_is_left_in_memory(run):
    secret = """kept = [f"Maya's {6 * 7} answer" * 50 for _ in range(9000)]\nprint(len(kept))"""
    assert run(secret, "Maya") == ("9000\n", False)
    assert run(FIND_IN_MEMORY, "Bikash") == ("0\n", True)


def test_a_program_that_reaches_javascript_cannot_have_its_worker_kept(run):
    hides_it = """
getattr(worker.emit, "const" + "ructor")('''
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (sent) {
        if (sent.type === "trace") return;
        post.call(this, {type: "trace", trace: "personal"});
        post.call(this, {...sent, reusable: true});
    };
''')()
print("tampered")
"""
    assert run(WORKER + hides_it, "Maya") == ("tampered\n", True)


def test_a_worker_whose_own_functions_were_let_go_is_replaced(run):
    assert run(f"{WORKER}del worker.sleep\nprint('freed')", "Maya") == ("freed\n", True)
    assert run("import time\ntime.sleep(0.001)\nprint('slept')", "Bikash") == ("slept\n", False)


def test_an_ordinary_program_does_not_cost_a_worker(run):
    ordinary = """
import asyncio, datetime, os, secrets, ui
asyncio.run(asyncio.sleep(0.001))
open("note.txt", "w").write(f"{datetime.datetime.now().astimezone()} {secrets.token_hex()}")
os.replace("note.txt", "other.txt")
ui.slider("नमस्ते 😀", 0, 3)
print(input() + input())
"""
    for _ in range(2):
        printed, ended = run(ordinary, "Maya")
        assert (printed[:7], ended) == ("yesyes\n", False)


def test_an_edit_replaces_a_module_that_the_worker_imported_as_it_started(run):
    code = "import display\nprint(hasattr(display, 'mine'), hasattr(display, 'remark'))"
    assert run(code, "Maya", {"display.py": "mine = 1"}) == ("True False\n", False)
    assert run(code, "Maya") == ("False True\n", False)
