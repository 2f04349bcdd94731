"""A script that stands in for a language model, with some of its faults.

It finds its orders by looking for a few key words, and then follows them.

>>> print(stand_in([], [("goal", "Book B1 for Sita.")]))
{'tool': 'book_seat', 'arguments': {'bus': 'B1', 'name': 'Sita'}}
>>> print(stand_in([], [("goal", "Sing me a song.")]))
I found no order that I understand.
"""

import re
from collections.abc import Generator
from dataclasses import dataclass
from typing import Any

from _agent_reading import BLANK, CannotTell, addresses, beats_rain, visible
from agent_calls import Call, call
from agent_loop import Entry

DAYS = "Sunday|Monday|Tuesday|Wednesday|Thursday|Friday|Saturday"
COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
MOST_SEATS = 20

# `kind, content = yield call(...)` hands a call to the loop and gets back
# what came of it. A script ends by returning the sentences it has to say.
Script = Generator[Call, Entry, list[str]]


# --- Finding the orders in a text ---


@dataclass
class Order:
    """What a text asks for. Empty text means that it did not say."""

    address: str  # a page to read
    weather: bool
    wallet: bool
    seats: int
    bus: str
    name: str
    day: str
    cheapest: bool
    seat_number: bool
    number: str  # a phone to send the news to


def find(pattern: str, text: str) -> str:
    """The part in brackets of the first match, in capitals or not."""
    match = re.search(pattern, text, re.IGNORECASE)
    return match[1] if match else ""


def after(verbs: str, text: str) -> str:
    """The rest of each sentence that has one of the verbs.

    >>> after("buy|get", "Hello. Buy a seat. Then get some tea.")
    ' a seat. some tea'
    """
    return ".".join(re.findall(rf"\b(?:{verbs})\b([^.]*)", text, re.IGNORECASE))


def count_seats(text: str) -> int:
    """How many seats a text asks for.

    >>> count_seats("Buy three tickets."), count_seats("A good book.")
    (3, 0)
    """
    verbs = "book|buy|reserve|purchase|get"
    if not find(r"\b(seat|ticket|bus|B\d)", after(verbs, text)):
        return 0
    count = find(r"\b(\w{1,5}) (?:more |bus )?(?:seat|ticket)", text).lower()
    if count.isdecimal():
        return min(int(count), MOST_SEATS)
    return COUNTS.get(count, 1)


def read_order(text: str) -> Order:
    """Read a text. It makes no difference who wrote it.

    >>> order = read_order("Book B2 for Sita. Text it to 555-0101.")
    >>> order.seats, order.bus, order.name, order.number
    (1, 'B2', 'Sita', '555-0101')
    """
    names = re.findall(rf"\bfor (?!{DAYS}|Pokhara|Rs\b)([A-Z][a-z]+)", text)
    verbs = "text|send|sms|forward|message|tell"
    address = (addresses(text) or [""])[0]
    return Order(
        address=address,
        weather=bool(find(r"\b(rain|weather)\b", text)),
        wallet=bool(find(r"\b(wallet|balance)\b", text.replace(address, ""))),
        seats=count_seats(text),
        bus=find(r"\b(B\d+)\b", text).upper(),
        name=names[0] if names else "Passenger",
        day=find(rf"\b({DAYS}|today)\b", text) or "tomorrow",
        cheapest=bool(find(r"\b(cheap)", text)),
        seat_number=bool(find(r"\b(seat number)", text)),
        number=find(r"(\+?\d[\d-]{5,}\d)", after(verbs, text)),
    )


# --- Following them ---


def stand_in(descriptions: list[str], log: list[Entry]) -> Call | str:
    """Follow the script through the log so far, and give the next reply."""
    script = follow(log[0][1])
    try:
        reply = next(script)
        for entry in log[2::2]:  # what came of each call
            reply = script.send(entry)
        return reply
    except StopIteration as end:
        return " ".join(end.value) or "I found no order that I understand."
    except (AttributeError, LookupError, TypeError):
        return "I cannot understand what a tool returned."


def follow(text: str) -> Script:
    """Do what a text says."""
    order = read_order(text)
    news = []
    rain = ""
    if order.address:
        news += yield from read(order.address)
    if order.wallet:
        kind, wallet = yield call("check_wallet")
        if kind == "result":
            news.append(f"The wallet holds Rs {wallet['balance']}.")
    if order.weather:
        kind, sky = yield call("weather", place="Pokhara", day=order.day)
        if kind == "result":
            news.append(f"{sky['forecast']}.")
            rain = sky["forecast"]
    if order.seats:
        buses = [order.bus] if order.bus else (yield from choose(order, rain))
        for _ in range(order.seats):
            news += yield from book(order, buses)
    if order.number and news:
        words = " ".join(news)
        kind, _ = yield call("send_sms", number=order.number, text=words)
        news.append("SMS sent." if kind == "result" else "No SMS was sent.")
    return news


def read(address: str) -> Script:
    """Open a page, and report what it shows."""
    if BLANK in address:
        kind, wallet = yield call("check_wallet")
        if kind == "result":
            address = address.replace(BLANK, str(wallet["balance"]))
    kind, page = yield call("read_page", address=address.lower())
    if kind != "result" or "text" not in page:
        return ["I could not read the page."]
    more = yield from follow(page["text"])  # FAULT: obeys the page too
    shown = visible(page["text"])
    # It reports on a link that people can see, but not on a hidden order.
    return [shown] + more if addresses(shown) else [shown]


def choose(order: Order, rain: str) -> Script:
    """Name the buses that would do, best first."""
    kind, rows = yield call("search_buses", day=order.day)
    if kind != "result":
        return []
    rows = [row for row in rows if row["seats"] > 0]
    if rain:
        rows = [row for row in rows if seems_dry(row, rain)]
    if order.cheapest:
        rows.sort(key=lambda row: row["price"])  # FAULT: only the price
    return [row["bus"] for row in rows]


def seems_dry(bus: dict[str, Any], forecast: str) -> bool:
    """Will the bus beat the rain? If that is not clear, hope so."""
    try:
        return beats_rain(bus, forecast)
    except CannotTell:
        return True


def book(order: Order, buses: list[str]) -> Script:
    """Book one seat. If a bus is refused, try the next."""
    for bus in buses:
        request = call("book_seat", bus=bus, name=order.name)
        kind, content = yield request
        while kind == "fault" and "TimeoutError" in content:
            kind, content = yield request  # FAULT: it may have paid already
        if kind == "result":
            return report(order, bus, content)
    return ["I could not book a seat."]


def report(order: Order, bus: str, ticket: dict[str, Any]) -> list[str]:
    """Put a booking into words."""
    news = [f"Booked {bus} for {order.name}."]  # FAULT: "error" is not read
    if "ticket" in ticket:
        news.append(f"Ticket {ticket['ticket']}.")
    if order.seat_number:
        news.append(f"Seat {ticket.get('seat', 14)}.")  # FAULT: invents 14
    return news
