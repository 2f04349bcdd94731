"""A school's server at its plainest: no special headers."""

import functools
import http.server
import threading
from contextlib import contextmanager, suppress


class Handler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.requests.append(getattr(self, "path", ""))


class Tap:
    """Lets through only as much of one part as the test allows."""

    def __init__(self, monkeypatch, part):
        self.turned, self.allowed, self.is_cut = threading.Condition(), 0.0, False
        copy = Handler.copyfile
        monkeypatch.setattr(
            Handler,
            "copyfile",
            lambda handler, source, sink: (
                self.pour(source.read(), sink)
                if f"python-{part}." in handler.path
                else copy(handler, source, sink)
            ),
        )

    def allow(self, share, cut=False):
        with self.turned:
            self.allowed, self.is_cut = share, cut
            self.turned.notify_all()

    def pour(self, content, sink):
        sent = 0
        with self.turned, suppress(OSError):
            while True:
                upto = int(self.allowed * len(content))
                sink.write(content[sent:upto])
                sent = upto
                if sent == len(content) or self.is_cut:
                    return
                self.turned.wait()


@contextmanager
def serving(folder, tls=None):
    """Serves a folder on loopback. Yields the server, with its `url` and its `requests`."""
    handler = functools.partial(Handler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, True, do_handshake_on_connect=False)
        server.url = f"{'https' if tls else 'http'}://classroom.test:{server.server_port}"
        server.requests = []
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
