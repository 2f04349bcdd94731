"""The aicourse command. Each imports what only it needs, so that the others start sooner."""

import io
import logging
import runpy
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn
from rich.text import Text

from aicourse import folders, publish
from aicourse.runner.importer import Refusal
from aicourse.site.errors import CourseError

if TYPE_CHECKING:
    from aicourse.classroom.room import Room

app = typer.Typer(
    help="Build and serve the course in this folder or, if there is none, the bundled one.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
console = Console(markup=False, highlight=False, soft_wrap=True)
OWN_COPY_ONLY = "Run this in your own copy of the course. Make one: aicourse new DIR"


@app.callback()
def escape_what_cannot_be_printed() -> None:
    # On Windows, output to a pipe or a file is in a code page such as cp1252, with no Devanagari.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except (CourseError, Refusal, OSError) as error:
        typer.secho(f"Error: {error}", fg="red", err=True)
        raise typer.Exit(1) from None


@contextmanager
def built(course: Path, teacher: bool = False) -> Iterator[Path]:
    """The site, in a temporary folder, so that a failed build spoils nothing."""
    from aicourse.site.build import build_site
    from aicourse.updating.releases import UPDATE, is_behind

    console.print(f"Building the course in {course}")
    if is_behind(course):
        console.print(UPDATE)
    logging.basicConfig(format="Warning: %(message)s")
    # Errors reach us as exceptions too, and are printed once, by plain_errors.
    logging.root.handlers[0].addFilter(lambda record: record.levelno < logging.ERROR)
    columns = BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}", markup=False)
    with tempfile.TemporaryDirectory(prefix="aicourse-site-") as folder:
        with Progress(*columns, console=console, transient=True) as progress:
            task = progress.add_task("", total=None)

            def on_page(name: str, total: int) -> None:
                progress.update(task, description=name, total=total, advance=1)
                if not console.is_terminal:
                    console.print(f"  {name}")

            build_site(course, Path(folder), on_page, teacher)
        yield Path(folder)


def own_course() -> Path:
    """For a command that writes in the course."""
    course = folders.current_course()
    if course != Path.cwd():
        raise CourseError(OWN_COPY_ONLY)
    return course


def qr_code(url: str) -> Text:
    """The marks stand for the code's light squares, so the colours are fixed."""
    import segno

    code = segno.make_qr(url)
    if not console.options.ascii_only:
        blocks = io.StringIO()
        code.terminal(blocks, border=2, compact=True)
        return Text(blocks.getvalue().rstrip("\n"), "bright_white on black")
    light, dark = Text("##", "bright_white on bright_white"), Text("  ", "on black")
    rows = code.matrix_iter(border=2)
    return Text("\n").join(Text().join(dark if each else light for each in row) for row in rows)


def show_network_addresses(port: int) -> None:
    from aicourse.classroom import server

    urls = [(f"http://{ip}:{port}/", adapter) for ip, adapter in server.network_addresses()]
    if not urls:
        console.print("This laptop is not on a network. Join one, then run this again.")
        return
    console.print(qr_code(urls[0][0]))
    for url, adapter in urls:
        console.print(f"Pupils open {url} ({adapter})")


def show_teachers_link(room: "Room", port: int) -> None:
    from aicourse.classroom import for_teacher

    shortcut = for_teacher.write_shortcut(room, port)
    console.print(f"Pupils' work is kept in {room.folder}")
    console.print(f'For your own view, double-click "{shortcut.name}" there, or open this link.')
    console.print(f"Keep it from pupils: {for_teacher.secret_link(room, port)}")


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free port.")] = 8000,
    lan: Annotated[bool, typer.Option("--lan", help="Let other laptops connect.")] = False,
    collect: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep pupils' work in this folder.")
    ] = None,
) -> None:
    """Build the course and serve it."""
    from aicourse.classroom import server
    from aicourse.classroom.editions import teachers_edition
    from aicourse.classroom.room import opened

    with plain_errors(), ExitStack() as stack:
        course = folders.current_course()
        server.listen(port, lan).close()  # fail now, not after the build
        if collect:
            publish.check_outside_course(collect, course)
        room = stack.enter_context(opened(collect.resolve())) if collect else None
        site = stack.enter_context(built(course))
        listener = stack.enter_context(server.listen(port, lan))
        port = listener.getsockname()[1]
        console.print(f"Open http://127.0.0.1:{port}/ in a browser.")
        if lan:
            show_network_addresses(port)
        if room:
            teachers = stack.enter_context(teachers_edition(course, room.id))
            urls = [f"http://{ip}:{port}/" for ip, _ in server.network_addresses() if lan]
            application = server.collecting(site, room, teachers, urls)
            show_teachers_link(room, port)
        else:
            application = server.application(site)
        console.print("Press Ctrl+C to stop.")
        server.serve(application, listener)


@app.command()
def build(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write.")],
    zip_file: Annotated[
        Path | None, typer.Option("--zip", metavar="FILE", help="Also write a zip file.")
    ] = None,
    teacher: Annotated[
        bool, typer.Option("--teacher", help="Add the lesson plans, the answers and the test.")
    ] = False,
) -> None:
    """Write the site, to copy to a USB stick or a web server."""
    with plain_errors():
        course = folders.current_course()
        publish.check_destination(out, course)
        if zip_file:
            publish.check_zip_destination(zip_file, out, course)
        with built(course, teacher) as site:
            publish.copy_site(site, out)
            console.print(f"Done. Open {out / 'index.html'} in a browser.")
            if zip_file:
                publish.zip_site(site, zip_file)
                console.print(f"Wrote {zip_file} ({zip_file.stat().st_size / 1e6:.1f} MB).")


@app.command()
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    separate: Annotated[
        bool, typer.Option("--separate", help="Make a different course, with its own saved work.")
    ] = False,
) -> None:
    """Copy the course into a new folder, for you to change."""
    with plain_errors():
        folders.copy_course(folders.current_course(), folder, separate)
    console.print(f"The course is in {folder}. Go there and run: aicourse serve")
    if separate:
        console.print("It is a separate course, so pupils start it with no saved work.")
    else:
        console.print("Pupils' saved work carries on in it. To keep work apart, use --separate.")


@app.command()
def update(
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would be done, and change nothing.")
    ] = False,
) -> None:
    """Bring the copy in this folder up to date. Your changes are kept."""
    from aicourse.updating.report import report
    from aicourse.updating.update import Update

    with plain_errors():
        course = folders.current_course()
        changes = Update(course)
        said = "\n".join(report(changes.fates))
        if dry_run:
            console.print(f"Nothing has been changed. An update would leave this:\n\n{said}")
            return
        changes.carry_out()
        try:
            with built(course, teacher=True):
                said += "\n\nThe course builds. To give it out, run: aicourse build --out DIR"
        except CourseError as error:
            raise CourseError(
                f"The update is done, but the course does not build.\n{error}"
            ) from None
        finally:  # after the list of pages, so that it is seen
            console.print(f"\n{said}")


@app.command()
def words(file: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Start or update a catalogue to translate, such as locales/ne.po, or write a .pot template."""
    from aicourse.locales.catalogue import corrected_by, write_interface
    from aicourse.locales.files import is_translated
    from aicourse.locales.template import Template

    with plain_errors():
        template = Template(folders.current_course())
        catalogue = write_interface(template, file)
    for fault in template.faults:
        typer.echo(f"Left out: {fault}", err=True)
    done = sum(is_translated(message) for message in catalogue if message.id)
    console.print(f"Wrote {file}. Sentences: {len(catalogue)}. Translated: {done}.")
    if corrected_by(file):
        console.print("Fill in only those that you want to change. The rest keep our translation.")


@app.command()
def translate(
    language: Annotated[str, typer.Argument(metavar="LANGUAGE", help="Its tag, such as ne.")],
) -> None:
    """Start or update a language's catalogues, one for each of the pupils' pages."""
    from aicourse.site.build import config_of
    from aicourse.translation.writing import progress_of, write_catalogues

    with plain_errors():
        course = own_course()
        catalogues = write_catalogues(config_of(course), language)
    for path, catalogue in catalogues.items():
        console.print(f"{path.relative_to(course).as_posix()}: {progress_of(catalogue)}")


@app.command()
def notebook(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    name: Annotated[str, typer.Option(help="The page's name, if not the notebook's.")] = "",
) -> None:
    """Make a lesson from a Jupyter notebook, and say what could not be carried over."""
    from aicourse.notebooks.lesson import make_lesson

    with plain_errors():
        made = make_lesson(file, own_course(), name)
    for path in (made.page, *made.added):
        console.print(f"Wrote {path.as_posix()}")
    if not made.in_nav:
        console.print(f"Add lessons/{made.page.name} under nav in mkdocs.yml.")
    console.print("Check these:" if made.notes else "Everything was carried over.")
    for note in made.notes:
        console.print(f"  {note}")


@app.command()
def model(out: Annotated[Path, typer.Option(metavar="FILE", help="The file to write.")]) -> None:
    """Download the real language model, and make the one file that pupils pick."""
    from aicourse.model import extra
    from aicourse.model.file import CONTENTS as MODEL

    with plain_errors():
        publish.check_outside_course(out, folders.current_course())
        if out.is_dir():
            raise CourseError(f"{out} is a folder. Give a file, such as {out / MODEL['file']}")
        try:
            from aicourse.model.making import downloads_folder, make
        except ModuleNotFoundError as error:
            raise CourseError(extra.how_to_install(error)) from None
        make(out, console)
    console.print(f"Wrote {out} ({MODEL['bytes'] / 1e6:.0f} MB).")
    console.print("Its text can be false or unpleasant. You decide whether pupils get it.")
    console.print(f"The downloads are in {downloads_folder()}. You may delete that folder.")


@app.command()
def try_model(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The model's file.")],
    program: Annotated[Path, typer.Argument(metavar="PROGRAM", exists=True, dir_okay=False)],
    record: Annotated[
        bool, typer.Option("--record", help="Add the new answers to your copy of the course.")
    ] = False,
) -> None:
    """Run a Python program here, with the real language model."""
    from aicourse.model.live import live_model
    from aicourse.model.programs import Recorder, as_in_a_cell

    course, program = folders.current_course(), program.resolve()
    with ExitStack() as stack:
        with plain_errors():
            if record and course != Path.cwd():
                raise CourseError(OWN_COPY_ONLY)
            ask = stack.enter_context(live_model(file))
            display = stack.enter_context(as_in_a_cell(course))
        display.ask_model = ask
        if record:
            display.ask_model = recorder = Recorder(course, ask)
            stack.callback(recorder.save)  # however the program ends
            console.print(f"New answers go into {recorder.path}. Read them before pupils do.")
        runpy.run_path(str(program), run_name="__main__")


@app.command()
def table(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The sheet to read.")] = None,
    header: Annotated[
        str | None,
        typer.Option(metavar="ROW", help="Where the names are: 3, or 3-4, or 0 for nowhere."),
    ] = None,
    without: Annotated[
        list[str] | None,
        typer.Option(metavar="WHAT", help="Leave out a column, by name, or rows: 9, or 9-12."),
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Keep hidden columns, totals and repeated headings.")
    ] = False,
) -> None:
    """Print a spreadsheet's table as clean UTF-8 CSV."""
    from aicourse.table_command import table_in

    with plain_errors():
        clean = table_in(file, sheet, header, without or [], everything)
    for note in clean.notes:
        typer.echo(note, err=True)
    typer.echo(clean.csv.encode(), nl=False)  # as bytes, whatever the terminal's encoding
