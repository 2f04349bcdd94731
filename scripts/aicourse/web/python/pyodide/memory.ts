// Limits Python's memory, and puts it back between runs in a few milliseconds.

import type { PyodideAPI } from "pyodide";
import { capture, type Emscripten, type Image, restore } from "./image";
import { captureLinks, type Linker, type Links, librariesOf, restoreLinks } from "./linker";

const BYTES_IN_PAGE = 65_536;
/** Wasm memory never shrinks, so a worker that runs have grown by this much is replaced. */
const MOST_SPARE_BYTES = 112 * 2 ** 20;
/** Nor is a library ever freed, though it is forgotten when the memory is put back. */
const MOST_SPARE_LIBRARIES = 40;

/** What the wasm keeps outside its memory. */
interface Outside {
  /** Its table of JavaScript objects. It throws past the end. */
  __hiwire_get(index: number): unknown;
  _emscripten_stack_get_current(): number;
}

/** Python as it was at one moment between runs. */
export interface State {
  image: Image;
  links: Links;
}

function referencesOf(engine: Outside): [number, unknown][] {
  const all = [];
  try {
    for (;;) all.push(engine.__hiwire_get(all.length));
  } catch {
    return [...all.entries()].filter(([, value]) => value !== null);
  }
}

export class Memory {
  /** With no package. */
  readonly plain: State;
  private readonly engine: Emscripten & Linker & Outside;
  private readonly references: [index: number, value: unknown][];
  private readonly stackTop: number;
  private current?: State;
  /** Whether nothing has run since `current` was captured. */
  private untouched = false;
  private readonly everLinked = new Set<object>();
  private largest = { bytes: 0, libraries: 0 };

  constructor(pyodide: PyodideAPI, mostBytes: number) {
    this.engine = (pyodide as unknown as { _module: Memory["engine"] })._module;
    this.plain = this.capture();
    this.references = referencesOf(this.engine);
    this.stackTop = this.engine._emscripten_stack_get_current();
    const grow = WebAssembly.Memory.prototype.grow;
    // Python turns a refusal to grow into a MemoryError.
    WebAssembly.Memory.prototype.grow = function (pages) {
      if (this.buffer.byteLength + pages * BYTES_IN_PAGE > mostBytes) throw new RangeError();
      return grow.call(this, pages);
    };
  }

  capture(): State {
    this.current = { image: capture(this.engine), links: captureLinks(this.engine) };
    this.untouched = true;
    this.largest = {
      bytes: Math.max(this.largest.bytes, this.engine._sbrk(0)),
      libraries: Math.max(this.largest.libraries, this.current.links.libraries.length),
    };
    return this.current;
  }

  /** Call it before Python runs. Unless `afresh`, a run may go on from the last in this state. */
  enter(state: State, afresh = true): void {
    if (state !== this.current || (afresh && !this.untouched)) {
      restore(this.engine, state.image);
      restoreLinks(this.engine, state.links);
    }
    this.current = state;
    this.untouched = false;
  }

  /** Clears what is no part of any state, where a program could still read an earlier one's data. */
  wipe(): void {
    this.engine.HEAPU8.fill(0, this.engine.___stack_low);
    this.current = undefined;
  }

  isWorthKeeping(): boolean {
    for (const library of librariesOf(this.engine)) this.everLinked.add(library);
    return (
      this.references.every(([index, value]) => this.engine.__hiwire_get(index) === value) &&
      this.engine._emscripten_stack_get_current() === this.stackTop &&
      this.engine.HEAPU8.length - this.largest.bytes <= MOST_SPARE_BYTES &&
      this.everLinked.size - this.largest.libraries <= MOST_SPARE_LIBRARIES
    );
  }
}
