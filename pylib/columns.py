"""Guess what each column of a table holds, and get it ready for a tree.

A guess comes from the values, never from the heading: "Mobile" may hold
phone numbers, or hours. A guess can be wrong, so you can overrule it.

>>> from tables import read_table
>>> for column in describe(read_table("districts.csv"))[:4]:
...     print(column.name, "holds:", column.kind)
district holds: names
belt holds: category
height holds: number
slope holds: number
"""

import math
import re
from collections import Counter
from itertools import islice, pairwise
from typing import Any, NamedTuple

from tables import Row, check_columns

FEW = 8  # a label should have at most this many different values
MOST_CATEGORIES = 100
USABLE = ["number", "category"]  # the kinds that make good features

# A number with a unit before it or after it: "Rs 25", "160 cm" or "40%".
MONEY = ["rs", "npr", "रु", "रू"]
AMOUNT = re.compile(r"(?:(rs|npr|रु|रू)\.?\s*)?(-?[\d,]*\.?\d+)\s*([^\d\s]*)")
NUMBER_START = re.compile(r"[-+.\d\s]|" + "|".join(MONEY), re.IGNORECASE)
THOUSANDS = re.compile(r"(?<!^0),(?=(\d\d,)*\d{3}\b)")
# A mobile number, or a landline with its area code.
PHONE = re.compile(r"(977)?[9९]\d{9}|[0०]\d{8,10}")


class Column(NamedTuple):
    name: str
    kind: str
    values: Counter[str]  # how often each value appears
    empty: int
    numbers: dict[str, Any]  # for each value that is a number, that number


def as_number(text: str) -> Any:
    """The number that the text spells. Other text comes back as it is.

    >>> [as_number("12"), as_number("2.5"), as_number("bus")]
    [12, 2.5, 'bus']
    """
    try:
        number = float(text)
    except ValueError:
        return text
    if "_" in text or not math.isfinite(number):
        return text
    return int(number) if number.is_integer() else number


def numbers_in(values: Counter[str]) -> dict[str, Any]:
    """The values that are numbers. Only the commonest unit counts.

    >>> numbers_in(Counter(["2 km", "3km", "500 m", "far"]))
    {'2 km': 2, '3km': 3}
    """
    numbers = {}
    by_unit: dict[str, dict[str, Any]] = {}
    for text in filter(NUMBER_START.match, values):
        number = as_number(text)
        if not isinstance(number, str):
            numbers[text] = number
        elif len(text) < 40 and (amount := AMOUNT.fullmatch(text.lower())):
            number = as_number(THOUSANDS.sub("", amount[2]))
            unit = (amount[1] or "") + amount[3].rstrip("s./-")
            if unit and not isinstance(number, str):
                by_unit.setdefault(unit, {})[text] = number
    if any(numbers.values()):
        # Beside 2 and 3.5, "500 m" may be on another scale. "Rs 500" is not.
        by_unit = {unit: by_unit[unit] for unit in MONEY if unit in by_unit}
    return numbers | max(by_unit.values(), key=len, default={})


def have_a_unit(values: Counter[str]) -> bool:
    """Whether any of these amounts is more than a plain number."""
    return any(isinstance(as_number(text), str) for text in values)


def are_phones(values: Counter[str]) -> bool:
    """Whether most of these look like phone numbers."""
    some = [re.sub(r"[-+()\s]|\.0+$", "", x) for x in islice(values, 200)]
    phones = [text for text in some if PHONE.fullmatch(text)]
    return len(phones) > len(some) / 2


def count_the_rows(numbers: list[int]) -> bool:
    """Whether these whole numbers were given out in turn: 1, 2, 3..."""
    different = set(numbers)
    low, high = min(different), max(different)
    if low > 1700 and high < 2200:
        return False  # years
    if math.gcd(*[number - low for number in different]) > 1:
        return False  # 10, 20, 30... are amounts

    # Roll numbers may start again in each class. Months and the hours of a
    # day start again too, but they stop at 12, or begin at 0.
    steps = [after - before for before, after in pairwise(numbers[:1000])]
    if steps.count(1) > 0.7 * len(steps) and len(different) > 12 and low > 0:
        return True

    # In any order, they repeat far less than measurements would by luck.
    repeats = len(numbers) - len(different)
    by_luck = len(numbers) ** 2 / (2 * (high - low))
    return repeats <= len(numbers) / 10 and by_luck > 6 + 4 * repeats


def are_codes(values: Counter[str], numbers: list[int]) -> bool:
    """Whether these whole numbers are like symbol numbers: 27002137."""
    if len(values) < 0.8 * len(numbers) or have_a_unit(values):
        return False
    if any(re.fullmatch(r"[0०]\d\d+", text) for text in values):
        return True  # nobody writes an amount as 007
    if len([n for n in numbers if n % 10 == 0]) > len(numbers) / 2:
        return False  # prices are round
    digits, count = Counter([len(str(n)) for n in numbers]).most_common(1)[0]
    if digits < 5 or count < 0.9 * len(numbers):
        return False
    return digits >= 8 or max(numbers) < 1.1 * min(numbers)


def kind_of(
    cells: list[str], values: Counter[str], numbers: dict[str, Any]
) -> str:
    """Either "number" or "category", or why these cells seem of no use."""
    if len(cells) > 2 * values.total():
        return "empty"
    if len(values) == 1:
        return "constant"
    if are_phones(values):
        return "phone"

    if len(numbers) == len(values):
        if len(values) <= FEW:
            # "11A" and "4G" only look like amounts.
            return "category" if have_a_unit(values) else "number"
        whole = all(isinstance(number, int) for number in numbers.values())
        if whole and len(set(numbers.values())) > FEW:
            in_order = [numbers[text] for text in cells if text != ""]
            if count_the_rows(in_order):
                return "serial"
            if are_codes(values, in_order):
                return "id"
        return "number"
    if len(values) > FEW and len(numbers) > len(values) / 2:
        return "mixed"

    # Categories repeat, and a longer table has room for more of them.
    filled = values.total()
    room = min(0.75 * filled, 3 * math.sqrt(filled), MOST_CATEGORIES)
    return "names" if len(values) > max(room, 2) else "category"


def describe(table: list[Row]) -> list[Column]:
    """Each column of a table from read_table, and what it seems to hold."""
    check_columns(table[:1], [])
    columns = []
    for name in table[0]:
        cells = [row[name] for row in table]
        values = Counter(cells)
        empty = values.pop("", 0)
        numbers = numbers_in(values)
        kind = kind_of(cells, values, numbers)
        columns.append(Column(name, kind, values, empty, numbers))
    return columns


def examples(
    table: list[Row], label: str, kinds: dict[str, str] | None = None
) -> list[Row]:
    """The rows that have a label, with numbers in place of their text.

    `kinds` overrules the guesses. In a column of numbers, words become empty.

    >>> table = [{"ward": "4", "marks": "absent", "result": "fail"}]
    >>> examples(table, "result", {"ward": "category", "marks": "number"})
    [{'ward': '4', 'marks': '', 'result': 'fail'}]
    """
    kinds = kinds or {}
    check_columns(table, [label, *kinds])
    for name, kind in kinds.items():
        if kind not in USABLE:
            raise ValueError(f"{name!r} is {kind!r}. Choose from {USABLE}.")
    return convert(table, describe(table), label, kinds)


def convert(
    table: list[Row], columns: list[Column], label: str, kinds: dict[str, str]
) -> list[Row]:
    """The same as `examples`, for a table that is already described."""
    rows = [row.copy() for row in table if row[label] != ""]
    to_convert = []
    for column in columns:
        kind = kinds.get(column.name, column.kind)
        if kind == "number" and column.name != label:
            to_convert.append((column.name, column.numbers))
    for row in rows:
        for name, numbers in to_convert:
            row[name] = numbers.get(row[name], "")
    return rows
