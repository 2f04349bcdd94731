"""Read and check what a program gives to ui.py."""

from collections.abc import Iterable, Mapping
from typing import Any

from _english import saved_as

MOST_OPTIONS = 1000
MOST_CELLS = 10_000


def read_options(options: Any) -> tuple[dict[str, Any], list[list[str]]]:
    """Each option by the text that it is saved as, and the words for each."""
    check_list(options, "options")
    if isinstance(options, set):
        options = sorted(options, key=str)  # the same order in every run
    values: dict[str, Any] = {}
    shown = []
    for count, option in enumerate(options):
        if count == MOST_OPTIONS:
            raise ValueError(f"The limit is {MOST_OPTIONS:,} options.")
        if saved_as(option) not in values:
            words = options[option] if isinstance(options, Mapping) else option
            values[saved_as(option)] = option
            shown.append([saved_as(option), str(words)])
    if not values:
        raise ValueError("The list of options is empty. Give at least one.")
    return values, shown


def among(options: Iterable[str], ticked: list[Any]) -> list[str]:
    """The options that are ticked, in their own order."""
    names = {each for each in ticked if isinstance(each, str)}
    return [option for option in options if option in names]


def read_sets(sets: Mapping[Any, Any]) -> dict[str, Any]:
    """What a button sets, in the form in which it is saved."""

    def saved(value: Any) -> Any:
        if isinstance(value, list):
            return [saved(each) for each in value]
        return saved_as(value) if isinstance(value, str) else value

    return {saved_as(control): saved(sets[control]) for control in sets}


def read_rows(rows: Any, head: Any) -> tuple[list[Any], list[list[Any]]]:
    """A table's headings, and each of its rows as a list."""
    check_list(rows, "rows")
    if head is not None:
        check_list(head, "head")
    names = None if head is None else list(head)
    body: list[list[Any]] = []
    for number, row in enumerate(rows, 1):
        if isinstance(row, str) or not isinstance(row, Iterable):
            raise TypeError(f"Make each row a list. Row {number} is {row!r}.")
        if isinstance(row, Mapping):
            names = names or list(row)
            check_headings(names, row, number)
            row = [row[heading] for heading in names]
        cells = list(row)
        names = names or [""] * len(cells)
        if len(cells) != len(names):
            raise ValueError(
                f"Give every row the same length. Row {number} has length "
                f"{len(cells)}, not {len(names)}."
            )
        if number * max(len(cells), 1) > MOST_CELLS:
            raise ValueError(f"A table can have at most {MOST_CELLS:,} cells.")
        body.append(cells)
    return names or [], body


def read_marks(body: list[list[Any]]) -> tuple[list[Any], list[list[int]]]:
    """Each different mark, and the rows with each mark's place in that list."""
    places: dict[tuple[str, ...], int] = {}
    rows = []
    for row in body:
        found = []
        for mark in row:
            if not isinstance(mark, (tuple, list)) or len(mark) != 3:
                raise TypeError(
                    f"{mark!r} is not a mark. Give its sign, its meaning and "
                    'its tone, like this: ("!", "a worry", "warning").'
                )
            check_tone(mark[2])
            found.append(places.setdefault(tuple(map(str, mark)), len(places)))
        rows.append(found)
    return list(places), rows


def read_blocks(measured: Any) -> tuple[list[Any], list[str]]:
    """The paragraphs and tables of a document's part, and each in words."""
    check_list(measured, "measured")
    blocks: list[Any] = []
    said = []
    for block in measured:
        if isinstance(block, list) and block:
            head, rows = read_rows(block[1:], block[0])
            lines = [[str(cell) for cell in row] for row in [head] + rows]
            blocks.append({"head": lines[0], "rows": lines[1:]})
            said.append(in_lines(lines))
        else:
            blocks.append(str(block))
            said.append(str(block))
    return blocks, said


def in_lines(rows: list[list[Any]]) -> str:
    """A table as a terminal shows it."""
    return "\n".join(" | ".join(map(str, row)) for row in rows)


def ordinary(value: Any) -> Any:
    """NumPy's numbers and arrays as Python's own. Others stay as they are."""
    return value.tolist() if hasattr(value, "tolist") else value


def is_number(value: Any) -> bool:
    """True for 3 and 0.5, but not for "3", True or infinity."""
    if isinstance(value, bool) or not isinstance(value, (int, float)):
        return False
    return abs(value) < 2**53  # the page cannot count exactly past this


def check_label(label: Any) -> None:
    """Stop with a helpful error unless the label is some words."""
    if not isinstance(label, str) or not label.strip():
        raise TypeError(
            f'Begin with a label in quotes, such as "Depth", not {label!r}.'
        )


def check_slider(low: Any, high: Any, start: Any, step: Any) -> None:
    """Stop with a helpful error unless these numbers make a slider."""
    for number in (low, high, start, step):
        if not is_number(number):
            raise TypeError(
                f"A slider cannot use {number!r}. Give it ordinary numbers, "
                'like this: ui.slider("Depth", 1, 5, 2).'
            )
    if low > high:
        raise ValueError(f"Put the low end first: {high}, and then {low}.")
    if not low <= start <= high:
        raise ValueError(
            f"The slider cannot start at {start}. "
            f"Choose a start from {low} to {high}."
        )
    if step <= 0:
        raise ValueError(f"The step must be more than 0, not {step}.")
    between_steps = start % 1 != 0 and low % 1 == 0 and step % 1 == 0
    if between_steps or 0 < (high - low) * (1 + 1e-9) < step:
        raise ValueError(
            f"A step of {step} is too large for this slider. "
            "Give a smaller one, such as step=0.1."
        )


def check_list(items: Any, name: str) -> None:
    """Stop with a helpful error unless the items are a list, or like one."""
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise TypeError(
            f"{name} must be a list, in square brackets, not {items!r}."
        )


def check_start(wanted: list[str], values: dict[str, Any]) -> None:
    """Stop with a helpful error unless each start is one of the options."""
    for start in wanted:
        if start not in values:
            some = ", ".join(list(values)[:8])
            raise ValueError(
                f"{start!r} is not an option. Start with one such as: {some}."
            )


def check_headings(names: list[Any], row: Any, number: int) -> None:
    """Stop with a helpful error unless the row has every heading."""
    for heading in names:
        if heading not in row:
            known = ", ".join(map(str, row))
            raise ValueError(
                f"Row {number} has no {heading!r}. It has: {known}."
            )


def check_lines(lines: Any) -> None:
    """Stop with a helpful error unless a box can have this many lines."""
    if type(lines) is not int or not 1 <= lines <= 40:
        raise ValueError("lines must be a whole number from 1 to 40.")


def check_parts(parts: list[Any]) -> None:
    """Stop with a helpful error unless each part can keep its own answer."""
    seen = set()
    for part in parts:
        if not isinstance(part, dict) or "measured" not in part:
            raise TypeError(f"{part!r} is not a part. Make one with ui.part.")
        for field in ("heading", "name"):
            shared = part[field]
            if (field, shared) in seen:
                raise ValueError(
                    f"Two parts are called {shared!r}. Rename one of them."
                )
            seen.add((field, shared))


def check_tone(tone: str) -> None:
    """Stop with a helpful error unless the page knows the tone."""
    if tone not in ("", "good", "warning", "bad"):
        raise ValueError(f'A tone is "good", "warning" or "bad", not {tone!r}.')


def check_plain(value: Any) -> None:
    """Stop with a helpful error unless the value can be saved."""
    if isinstance(value, list):
        for item in value:
            check_plain(item)
    elif not (isinstance(value, str | bool | None) or is_number(value)):
        raise TypeError(
            f"{value!r} cannot be saved. "
            "Use a number, text, True, False, None or a list of them."
        )
