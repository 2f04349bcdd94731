import time

# Generous: these tests are about what happens, and the benchmark is about how soon.
PATIENCE_SECONDS = 45


def wait_until(read, holds=bool):
    """Poll until what `read` returns satisfies `holds`, and return it."""
    began = time.monotonic()
    while not holds(value := read()):
        waited = time.monotonic() - began
        assert waited < PATIENCE_SECONDS, f"gave up waiting; last saw {value!r:.2000}"
        # Each look takes the processor from the work that is waited for.
        time.sleep(min(0.04 + waited / 20, 0.15))
    return value
