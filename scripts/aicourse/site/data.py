"""The files of data/, as programs find them. A table goes through the pupils' importer."""

import logging
import re
from pathlib import Path

from aicourse.runner.importer import Refusal, clean_name
from aicourse.site.cache import remembered
from aicourse.site.errors import CourseError
from aicourse.table_process import clean_safely

log = logging.getLogger("mkdocs.plugins.aicourse")

# Notes for people, and what Office, Windows and editors leave beside a file.
NOT_DATA = re.compile(r"[.~].*|.*(\.md|\.tmp|~)|desktop\.ini|thumbs\.db", re.IGNORECASE)
WORKBOOK = re.compile(r".+\.(xlsx|xlsm|xls|ods|csv\.zip)", re.IGNORECASE)
# An author's way to keep a table's faults, for a lesson on cleaning it.
CSV = re.compile(r".+(?<!\.raw)\.csv", re.IGNORECASE)
# What pylib's real_model reads.
MODEL_RECORD = "model_answers.jsonl"
AS_IT_IS = "Programs get the file as it is. If you meant that, end its name with .raw.csv."


def course_data(course: Path) -> dict[str, bytes]:
    paths = [each for each in sorted(course.glob("data/*")) if not NOT_DATA.fullmatch(each.name)]
    workbooks = [path for path in paths if path.is_file() and WORKBOOK.fullmatch(path.name)]
    others = [path for path in paths if path.is_file() and path not in workbooks]
    files = {path.name: path.read_bytes() for path in others}
    files |= {name: cleaned(name, files[name]) for name in filter(CSV.fullmatch, files)}
    sources = {name.lower(): name for name in files}
    for path in workbooks:
        name = clean_name(path.name)
        source = sources.setdefault(name.lower(), path.name)
        if source == path.name:
            files[name] = cleaned(path.name, path.read_bytes())
        else:
            log.warning(f"data/{path.name} is not used, because data/{source} gives {name}.")
    return files


def cleaned(name: str, content: bytes) -> bytes:
    table, warnings = imported(name, content)
    for warning in warnings:
        log.warning(warning)
    return table


@remembered
def imported(name: str, content: bytes) -> tuple[bytes, list[str]]:
    try:
        table = clean_safely(content, f"data/{name}")
    except Refusal as refusal:
        if WORKBOOK.fullmatch(name) or not is_utf_8(content):
            raise CourseError(str(refusal)) from None
        # It may be no table of examples, but a grid of numbers that a program reads for itself.
        return content, [f"{refusal} {AS_IT_IS}"]
    notes = [*table.changes, *(aside.note for aside in table.layout.asides)]
    return table.csv.encode(), [f"data/{name}: {note}" for note in notes]


def is_utf_8(content: bytes) -> bool:
    return content.decode(errors="ignore").encode() == content
