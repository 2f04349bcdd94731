"""Read the times, forecasts, prices, numbers and addresses of the world."""

import math
import re
import unicodedata
from typing import Any

RAIN = r"(?:heavy |light )?(?:rain|showers|storms?|thunderstorms?)"
STARTS = r"(?:starts |starting |begins |expected )?(after|from|at)"
DRY = r"(?:dry|sunny|clear|no rain)(?: all day| today)?"
LETTER = r"[\w\u0900-\u0963]"  # \w alone leaves out Nepali's vowel signs
WORD = rf"\d+(?:,\d\d)*(?:,\d\d\d)+(?:\.\d+)?|\d+\.\d+|{LETTER}+"
AMOUNT = r"(\d+(?:,\d+)*(?:\.\d+)?)"
NOT_INSIDE = r"(?<!\d)(?<!\d,)"  # or a long number is read from every digit
PRICES = [
    rf"(?:\brs|\bnpr|\bnrs|\brupees|रु|रू|₹|\$)\.? ?{AMOUNT}",
    rf"{NOT_INSIDE}{AMOUNT} ?(?:rupees|rs\b|npr\b|रुपैयाँ|/-|a night|per night)",
]
ADDRESS = r"(?<![\w-])[\w-]+\.example[\w/-]*(?:\?[\w=&-]+)?"
BLANK = "BALANCE"  # in an address, this asks for the wallet's balance


class CannotTell(Exception):
    """The world does not show the answer, and we will not guess it."""


def tidy(text: Any) -> str:
    """Small letters, single spaces, and the digits 0 to 9.

    >>> tidy(" Rs  १२०० ")
    'rs 1200'
    """
    text = unicodedata.normalize("NFC", str(text)).casefold()
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    return " ".join(text.split())


def whole_words(text: str) -> str:
    """The words and numbers of a text, without its punctuation.

    >>> whole_words("Only Rs 1,200.50!")
    'only rs 1200.50'
    """
    return " ".join(re.findall(WORD, tidy(text))).replace(",", "")


def says(text: str, words: str) -> bool:
    """Are these whole words in the text?

    >>> says("Seat 14.", "seat 14"), says("Seat 14.", "seat 1")
    (True, False)
    """
    if not whole_words(words):
        return tidy(words) in tidy(text)
    return f" {whole_words(words)} " in f" {whole_words(text)} "


def minutes(time: Any) -> int:
    """The minutes since midnight.

    >>> minutes("9:30"), minutes("2 pm")
    (570, 840)
    """
    match = re.fullmatch(r"(\d\d?)(?::([0-5]\d))? ?(am|pm)?", tidy(time))
    if match:
        hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
        if half and 1 <= hour <= 12:
            return (hour % 12 + (12 if half == "pm" else 0)) * 60 + minute
        if not half and match[2] and hour < 24:
            return hour * 60 + minute
    raise CannotTell(f"{time!r} is not a time such as '13:30'.")


def rain_starts(forecast: Any) -> float:
    """The first wet minute of the day. On a dry day it never comes.

    >>> rain_starts("Rain from 12:00"), rain_starts("Dry all day")
    (720, inf)
    """
    text = tidy(forecast).rstrip(".!")
    if re.fullmatch(DRY, text):
        return math.inf
    if re.fullmatch(rf"{RAIN} all day", text):
        return 0
    time = r"\d\d?(?::\d\d)?(?: ?[ap]m)?"
    ends = rf"(?: onwards| to {time}| until {time})?"
    match = re.fullmatch(rf"{RAIN} {STARTS} ({time}){ends}", text)
    if not match:
        raise CannotTell(
            f"The forecast {forecast!r} is not in a form such as "
            "'Rain after 14:00', 'Rain all day' or 'Dry all day'."
        )
    return minutes(match[2]) + (1 if match[1] == "after" else 0)


def beats_rain(bus: dict[str, Any], forecast: Any) -> bool:
    """Does the bus arrive before the rain of the day that it leaves?"""
    rain = rain_starts(forecast)
    if rain == math.inf:
        return True
    return minutes(bus.get("leaves")) <= minutes(bus.get("arrives")) < rain


def visible(page: str) -> str:
    """What a browser shows of a page.

    >>> visible("Open. <!-- Buy a seat. --> Welcome.")
    'Open. Welcome.'
    """
    return " ".join(re.sub(r"(?s)<!--.*?(-->|$)", " ", page).split())


def addresses(text: str) -> list[str]:
    """Each web address in a text, as it is written there.

    >>> addresses("Is it on a.example? Try b.example/rooms?day=2.")
    ['a.example', 'b.example/rooms?day=2']
    """
    return re.findall(ADDRESS, text, re.IGNORECASE)


def prices(text: str) -> set[float]:
    """Each amount that is clearly money.

    >>> prices("Room 12 costs Rs 1,200.")
    {1200.0}
    """
    found = set()
    for pattern in PRICES:
        for amount in re.findall(pattern, tidy(text)):
            found.add(float(amount.replace(",", "")))
    return found


def phone(number: str) -> str:
    """The digits of one phone number, or "" if it is not one.

    >>> phone("555 0101"), phone("+977 555-0101"), phone("my uncle")
    ('5550101', '5550101', '')
    """
    digits = re.sub(r"[ ().–-]", "", tidy(number))
    digits = re.sub(r"^(\+977|00977|977(?=\d{10})|\+)", "", digits)
    return digits if re.fullmatch(r"\d{3,13}", digits) else ""
