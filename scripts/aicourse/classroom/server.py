"""Serves a built site and, only if it is given a room, collects the work that is done in it."""

import asyncio
import ipaddress
import socket
from collections import Counter
from concurrent.futures import Future
from pathlib import Path

import ifaddr
import uvicorn
from starlette.applications import Starlette
from starlette.routing import Route
from uvicorn.protocols.http.h11_impl import H11Protocol

from aicourse.classroom import limits
from aicourse.classroom.for_pupils import routes_for_pupils
from aicourse.classroom.for_teacher import routes_for_teacher
from aicourse.classroom.pages import Pages, tags_for
from aicourse.classroom.requests import refusal
from aicourse.classroom.room import Room
from aicourse.site.errors import CourseError
from aicourse.site.parts import STATIC

# No built site has these, so none can try to send anything.
SCRIPTS = STATIC / "classroom"


def application(site: Path) -> Starlette:
    return Starlette(routes=[Route("/{name:path}", Pages(site).respond)])


def collecting(site: Path, room: Room, teachers: Future[Pages], addresses: list[str]) -> Starlette:
    added = tags_for("sending", room.id)
    routes = [
        Route("/classroom/{name}", Pages(SCRIPTS).respond),
        routes_for_pupils(room),
        routes_for_teacher(room, teachers, addresses),
        Route("/{name:path}", Pages(site, added).respond),
    ]
    return Starlette(routes=routes, exception_handlers={limits.Refused: refusal, OSError: refusal})


def listen(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=1024)
    except OSError as error:
        raise CourseError(
            f"Port {port} cannot be used ({error.strerror}). Try another, with --port."
        ) from None
    # asyncio does not set this on a socket made so, and each answer would wait for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def network_addresses() -> list[tuple[str, str]]:
    """This laptop's IPv4 addresses, each with its adapter's name, the likeliest first."""
    found = [
        (address.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and not ipaddress.ip_address(address.ip).is_loopback
    ]
    # School routers and phones give out 192.168 addresses; 169.254 means that nothing answered.
    return sorted(
        found, key=lambda a: (a[0].startswith("169.254."), not a[0].startswith("192.168."))
    )


class Connection(H11Protocol):
    """When there are too many, the laptop that holds the most gives one up."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.address = self.client[0] if self.client else ""
        self.opened_at = self.loop.time()
        if len(self.connections) > limits.MOST_CONNECTIONS:
            every = [each for each in self.connections if isinstance(each, Connection)]
            held = Counter(each.address for each in every)
            oldest = min(every, key=lambda each: (-held[each.address], each.opened_at))
            self.connections.discard(oldest)
            oldest.transport.abort()


def configured(app: Starlette) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        # Windows' usual loop stops listening if a client drops as it is accepted (cpython#93821).
        loop="asyncio:SelectorEventLoop",
        http=Connection,
        ws="none",
        # Limits go by the address, which a header must not be able to change.
        proxy_headers=False,
        # A click in a Windows terminal halts whatever prints, so bad requests print nothing.
        log_level="error",
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def serve(app: Starlette, listener: socket.socket) -> None:
    configured(app).run([listener])
