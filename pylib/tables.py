"""Read a table from a file, and check that it has what a program needs.

>>> rows = read_table("districts.csv")
>>> whole_numbers(rows, ["height"])
>>> print(len(rows), rows[0]["district"], rows[0]["height"])
77 Achham 1320
"""

import csv
import math
from collections import Counter
from typing import Any

Row = dict[str, Any]  # one line of a table: column name -> value


def read_table(filename: str) -> list[Row]:
    """Read a CSV file: one dictionary a row, with every value as text."""
    try:
        with open(filename, encoding="utf-8-sig", newline="") as file:
            lines = [list(map(str.strip, line)) for line in csv.reader(file)]
    except UnicodeDecodeError:
        raise ValueError(f"Save {filename} again as 'CSV UTF-8'.") from None

    names: list[str] = []
    rows = []
    for number, line in enumerate(lines, start=1):
        if not any(line):
            continue
        if not names:
            names = column_names(line, filename)
        elif len(line) < len(names) or any(line[len(names) :]):
            raise ValueError(
                f"Line {number} of {filename} has {len(line)} values, but the "
                f"columns are {names}. The first line must name the columns, "
                "with commas between them."
            )
        else:
            rows.append(dict(zip(names, line, strict=False)))
    return rows


def column_names(line: list[str], filename: str) -> list[str]:
    """The names in a table's first line, in small letters."""
    names = [name.lower() for name in line]
    while not names[-1]:
        names.pop()
    for name, count in Counter(names).items():
        if count > 1:
            raise ValueError(f"Two columns of {filename} are called {name!r}.")
    return names


def whole_numbers(rows: list[Row], columns: list[str]) -> None:
    """Change the text in these columns into whole numbers."""
    check_columns(rows, columns)
    for number, row in enumerate(rows, start=1):
        for column in columns:
            try:
                row[column] = int(row[column])
            except ValueError:
                raise ValueError(
                    f"Row {number} has {row[column]!r} for {column!r}. "
                    "Write a whole number there, with digits only."
                ) from None


def check_columns(rows: list[Row], columns: list[str]) -> None:
    """Stop with a helpful error unless every row has these columns."""
    if isinstance(columns, str):
        raise TypeError(f"Put the name in a list, like this: [{columns!r}]")
    if not rows:
        raise ValueError("There are no rows. Give a list with at least one.")
    for row in rows:
        if not isinstance(row, dict):
            raise TypeError(f"A row must be a dictionary, but one is {row!r}.")
        for column in columns:
            if column not in row:
                raise ValueError(
                    f"There is no column called {column!r}. "
                    f"Choose from: {', '.join(map(str, row))}."
                )


def check_numbers(rows: list[Row], columns: list[str]) -> None:
    """Stop with a helpful error unless these columns hold only numbers."""
    check_columns(rows, columns)
    for column in columns:
        for row in rows:
            value = row[column]
            if not isinstance(value, (int, float)) or not math.isfinite(value):
                raise ValueError(
                    f"The column {column!r} holds {value!r}, which is not a "
                    "number. Choose a column of numbers, or mend that row."
                )
