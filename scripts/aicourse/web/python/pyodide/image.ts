// Python's whole state lives in wasm memory. An image of that memory, made when the assets are
// built, saves starting Python at all. Copying one back undoes anything that a program did.

export interface Emscripten {
  HEAPU8: Uint8Array<ArrayBuffer>;
  HEAPU32: Uint32Array;
  ___stack_low: number;
  ___stack_high: number;
  _sbrk(bytes: number): number;
  __PyRuntime: number;
  __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: number;
  _timezone: number;
  _daylight: number;
  _tzname: number;
  __tzset_js(timezone: number, daylight: number, standardName: number, summerName: number): void;
  API: { serializeHiwireState(): unknown; restoreSnapshot(): unknown };
}

export interface Image {
  /** Where each stretch of memory starts, and what it holds. */
  stretches: [number, Uint8Array][];
  /** The JavaScript objects that Python refers to, as Pyodide describes them. */
  references?: unknown;
}

const WORD = 4;

/** All that is in use. Between calls into Python, the stack holds nothing. */
export function capture(engine: Emscripten): Image {
  const used = [
    [0, engine.___stack_low],
    [engine.___stack_high, engine._sbrk(0)],
  ] as const;
  return { stretches: used.map(([from, to]) => [from, engine.HEAPU8.slice(from, to)]) };
}

export function restore(engine: Emscripten, { stretches }: Image): void {
  for (const [from, bytes] of stretches) engine.HEAPU8.set(bytes, from);
}

/**
 * Most of the first stretch is the wasm's own data. XOR with the memory of a new instance leaves
 * zeros there, which cost nothing to download; the same XOR brings the data back.
 */
export function toggleWasmData({ stretches: [first] }: Image, untouched: ArrayBuffer): void {
  const [, bytes] = first as [number, Uint8Array];
  const words = new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / WORD);
  const data = new Uint32Array(untouched);
  for (let at = 0; at < words.length; at++) (words[at] as number) ^= data[at] as number;
}

/** Puts back the image, but for what depends on the browser and not on the machine that made it. */
export function wake(engine: Emscripten, image: Image): void {
  const word = (address: number): number => engine.HEAPU32[address / WORD] as number;
  // Old engines lack this wasm function, and call through JavaScript in its place.
  const trampolineAt = engine.__PyRuntime + word(engine.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET);
  const trampoline = word(trampolineAt);
  restore(engine, image);
  engine.HEAPU32[trampolineAt / WORD] = trampoline;
  const { _timezone, _daylight, _tzname } = engine;
  engine.__tzset_js(_timezone, _daylight, word(_tzname), word(_tzname + WORD));
}

/** The header's length, a header in JSON, then each stretch. */
export function encode({ stretches, references }: Image): Uint8Array[] {
  const places = stretches.map(([from, bytes]) => [from, bytes.length]);
  const json = JSON.stringify({ places, references });
  const header = new TextEncoder().encode(json.padEnd(Math.ceil(json.length / WORD) * WORD));
  const length = new Uint8Array(Uint32Array.of(header.length).buffer);
  return [length, header, ...stretches.map(([, bytes]) => bytes)];
}

export function decode(file: Uint8Array): Image {
  let read = WORD;
  const next = (length: number): Uint8Array => {
    read += length;
    return file.subarray(read - length, read);
  };
  const header = new TextDecoder().decode(
    next(new DataView(file.buffer, file.byteOffset).getUint32(0, true)),
  );
  const { places, references }: { places: [number, number][]; references: unknown } =
    JSON.parse(header);
  return { stretches: places.map(([from, length]) => [from, next(length)]), references };
}
