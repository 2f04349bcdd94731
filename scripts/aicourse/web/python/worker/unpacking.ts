// Browsers can unpack only gzip by themselves, which is a fifth larger than zstd, and slower.

interface Zstd {
  memory: WebAssembly.Memory;
  malloc(bytes: number): number;
  ZSTD_findDecompressedSize(from: number, bytes: number): bigint;
  ZSTD_decompress(to: number, room: number, from: number, bytes: number): number;
}

/** The result lies in a decoder of its own, whose memory goes when the result does. */
export async function unpack(
  decoder: WebAssembly.Module,
  packed: Uint8Array,
): Promise<Uint8Array<ArrayBuffer>> {
  const env = { emscripten_notify_memory_growth: () => {} };
  const zstd = (await WebAssembly.instantiate(decoder, { env })).exports as unknown as Zstd;
  const from = zstd.malloc(packed.length);
  new Uint8Array(zstd.memory.buffer).set(packed, from);
  const size = Number(zstd.ZSTD_findDecompressedSize(from, packed.length));
  const to = size < 0 ? 0 : zstd.malloc(size);
  if (!to || zstd.ZSTD_decompress(to, size, from, packed.length) !== size) {
    throw new Error("The part is damaged.");
  }
  return new Uint8Array(zstd.memory.buffer, to, size);
}
