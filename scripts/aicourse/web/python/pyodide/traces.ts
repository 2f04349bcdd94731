// Tells when a run leaves something that putting back Python's memory and files would not undo.
//
// Python reaches JavaScript only through the wasm's imports, even if a program writes all over its
// memory. So every import is watched, but for those that are known to leave nothing.

import type { Trace } from "../protocol";

/** They change only Python's memory and the files. */
const HARMLESS = names(`
  _Py_CheckEmscriptenSignals_Helper _PyEM_TrampolineCall_JS emscripten_resize_heap
  emscripten_get_heap_max environ_get environ_sizes_get random_get __syscall_getuid32_js
  clock_res_get clock_time_get emscripten_date_now emscripten_get_now
  _gmtime_js _localtime_js _mktime_js _timegm_js _tzset_js
  fd_close fd_fdstat_get fd_pread fd_pwrite fd_read fd_seek fd_sync fd_write
  __syscall_chdir __syscall_chmod __syscall_dup __syscall_dup3 __syscall_faccessat __syscall_fchmod
  __syscall_fchown32 __syscall_fcntl64 _try_fcntl64 __syscall_fdatasync __syscall_fstat64
  __syscall_ftruncate64 __syscall_getcwd __syscall_getdents64 __syscall_ioctl __syscall_lstat64
  __syscall_mkdirat __syscall_newfstatat __syscall_openat __syscall_readlinkat __syscall_renameat
  __syscall_rmdir __syscall_stat64 __syscall_symlinkat __syscall_truncate64 __syscall_umask_js
  __syscall_unlinkat __syscall_utimensat
  JsvArray_Get JsvAsyncGenerator_Check JsvGenerator_Check JsvPromise_Check pyproxy_Check
  set_suspender JsvUTF8ToString JsvError_Check Jsv_GetError_import JsvNoValue_Check JsvNum_fromDouble JsvNum_fromInt
  _python2js_ascii _python2js_ucs1 _python2js_ucs2 _python2js_ucs4`);

/** How the runner calls the worker. They are harmless with plain values and what it was given. */
const CALLING = names(`
  JsvArray_New JsvArray_Push JsvFunction_CallBound destroy_proxies js2python_js
  js2python_immutable_js`);

/** Linking, and the end of a pause. Later runs can live with these, but they could be abused. */
const PERSONAL = names(`
  _dlopen_js _dlsym_js restoreState destroy_proxy __hiwire_deduplicate_delete`);

const given = new WeakSet<object>();
/** From when the worker gives Python a promise, until the program goes on. */
let isPausing = false;
let tell: ((trace: Trace) => void) | undefined;

function names(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}

function isGiven(value: unknown): boolean {
  return Object(value) !== value || given.has(value as object);
}

/** Python may use this function. It must do no harm, whatever Python passes to it. */
export function give<Value extends object>(value: Value): Value {
  given.add(value);
  return value;
}

/** Call it before the wasm is instantiated. Libraries are linked to the same imports. */
export function watchImports({ env = {} }: WebAssembly.Imports = {}): void {
  for (const [name, real] of Object.entries(env)) {
    if (typeof real !== "function" || HARMLESS.has(name)) continue;
    const watched = (...values: unknown[]): unknown => {
      if (!(CALLING.has(name) && values.every(isGiven)))
        tell?.(isPausing || PERSONAL.has(name) ? "personal" : "lasting");
      const result = real(...values);
      if (name === "JsvArray_New") give(result);
      else if (name === "restoreState") isPausing = false;
      else if (name === "JsvFunction_CallBound" && result instanceof Promise) isPausing = true;
      return result;
    };
    env[name] = Object.assign(watched, real);
  }
}

/** `report` hears of each kind of trace before it is left, while no program can have tampered. */
export async function watching<Result>(
  run: () => Result,
  report: (trace: Trace) => void,
): Promise<Awaited<Result>> {
  const reported = new Set<Trace>();
  tell = (trace) => {
    if (!reported.has(trace)) report(trace);
    reported.add(trace); // only now, as a full stack can make the report fail
  };
  try {
    return await run();
  } finally {
    tell = undefined;
    isPausing = false;
  }
}
