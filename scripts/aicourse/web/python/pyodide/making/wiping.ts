// What Python frees still holds its old bytes, which would have to be downloaded with the image.

import type { Emscripten } from "../image";

export interface Allocator extends Emscripten {
  _malloc(bytes: number): number;
  _free(address: number): void;
  _malloc_usable_size(address: number): number;
  _PyMem_GetAllocator(domain: number, functions: number): void;
  _PyMem_SetAllocator(domain: number, functions: number): void;
  addFunction(added: (...values: number[]) => unknown, signature: string): number;
}

/** PyMemAllocatorDomain: raw, mem and object. */
const DOMAINS = [0, 1, 2];
/** The words of a PyMemAllocatorEx. */
const FIELDS = ["context", "malloc", "calloc", "realloc", "free"];

/**
 * Has Python wipe each block as it frees it, or the scraps would stay in the padding of whatever
 * took its place. Returns what gives Python its own functions back.
 */
export function wipeOnFree(engine: Allocator): () => void {
  const free = (_: number, address: number): void => {
    engine.HEAPU8.fill(0, address, address + engine._malloc_usable_size(address));
    engine._free(address);
  };
  const realloc = (_: number, old: number, bytes: number): number => {
    const address = engine._malloc(bytes);
    engine.HEAPU8.copyWithin(address, old, old + Math.min(bytes, engine._malloc_usable_size(old)));
    free(0, old);
    return address;
  };
  const [own, wiping] = [engine._malloc(FIELDS.length * 4), engine._malloc(FIELDS.length * 4)];
  for (const functions of [own, wiping]) engine._PyMem_GetAllocator(0, functions);
  engine.HEAPU32[wiping / 4 + FIELDS.indexOf("realloc")] = engine.addFunction(realloc, "iiii");
  engine.HEAPU32[wiping / 4 + FIELDS.indexOf("free")] = engine.addFunction(free, "vii");
  const use = (functions: number): void => {
    for (const domain of DOMAINS) engine._PyMem_SetAllocator(domain, functions);
  };
  use(wiping);
  return () => use(own);
}

/** For what was freed by others than Python. */
export function wipeFreeMemory(engine: Allocator): void {
  const taken = [];
  const last = engine._malloc(2 ** 20);
  for (let bytes = 2 ** 20; bytes >= 8; bytes = Math.floor(bytes * 0.8)) {
    let address = engine._malloc(bytes);
    for (; address < last; address = engine._malloc(bytes)) {
      engine.HEAPU8.fill(0, address, address + bytes);
      taken.push(address);
    }
    engine._free(address);
  }
  for (const address of [...taken, last]) engine._free(address);
}
