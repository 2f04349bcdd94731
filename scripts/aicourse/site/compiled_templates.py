"""Keeps what Jinja compiles, which takes longer than rendering a small site."""

from jinja2 import BytecodeCache
from jinja2.bccache import Bucket

from aicourse.site.cache import shared_cache


def key_of(bucket: Bucket) -> object:
    """Jinja's own leaves out how the environment reads a template."""
    environment = bucket.environment
    options = environment.trim_blocks, environment.lstrip_blocks, sorted(environment.extensions)
    return bucket.key, bucket.checksum, options, bool(environment.autoescape)


class CompiledTemplates(BytecodeCache):
    def load_bytecode(self, bucket: Bucket) -> None:
        if isinstance(kept := shared_cache().get(key_of(bucket)), bytes):
            bucket.bytecode_from_string(kept)

    def dump_bytecode(self, bucket: Bucket) -> None:
        shared_cache().put(key_of(bucket), bucket.bytecode_to_string())
