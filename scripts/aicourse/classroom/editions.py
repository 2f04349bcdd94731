"""Builds the teacher's edition while the pupils' is already being served."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from aicourse.classroom.pages import Pages, tags_for
from aicourse.site.errors import CourseError


def teachers_pages(site: Path, room_id: str) -> Pages:
    return Pages(site, tags_for("live", room_id))


@contextmanager
def teachers_edition(course: Path, room_id: str) -> Iterator[Future[Pages]]:
    """In another process, so that no pupil waits for it. The first build has run every cell."""
    with tempfile.TemporaryDirectory(prefix="aicourse-site-") as folder:
        command = [sys.executable, "-X", "utf8", "-m", "aicourse", "build", "--teacher", "--out"]
        building = subprocess.Popen(
            [*command, folder], cwd=course, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        )

        def finish() -> Pages:
            said = building.communicate()[1].decode(errors="replace")
            if building.returncode != 0:
                raise CourseError(
                    f"The teacher's pages could not be built. Work is still collected.\n\n{said}"
                )
            return teachers_pages(Path(folder), room_id)

        with ThreadPoolExecutor(1) as waiter:
            try:
                yield waiter.submit(finish)
            finally:
                building.terminate()
