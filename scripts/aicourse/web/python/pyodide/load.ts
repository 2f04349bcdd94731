// Wakes Pyodide from its image, in a classic worker with no network.

import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Inbox } from "../worker/inbox";
import { removeNetwork } from "../worker/no-network";
import { decode, type Emscripten, toggleWasmData, wake } from "./image";
import { watchImports } from "./traces";

type Config = NonNullable<Parameters<typeof loadPyodide>[0]>;
const scope = globalThis as unknown as {
  loadPyodide: typeof loadPyodide;
  createPyodideModule: NonNullable<Config["createPyodideModule"]>;
  emptyLockFile: Config["lockFileContents"];
};

export async function startPyodide(inbox: Inbox): Promise<PyodideAPI> {
  removeNetwork();
  // A finaliser would free an object that a restored snapshot has brought back to life.
  FinalizationRegistry.prototype.register = () => {};

  const compiled = inbox.take("wasm").then((bytes) => WebAssembly.compile(bytes));
  let image = inbox.take("image").then(decode);
  const instantiate = async (imports?: WebAssembly.Imports) => {
    watchImports(imports);
    const module = await compiled;
    const instance = await WebAssembly.instantiate(module, imports);
    toggleWasmData(await image, (instance.exports.memory as WebAssembly.Memory).buffer);
    return { module, instance };
  };
  // If the wasm cannot start, Pyodide logs a warning and never settles.
  const wasmFailed = new Promise<never>((_, reject) => {
    WebAssembly.instantiateStreaming = (_source, imports) => {
      const instantiated = instantiate(imports);
      instantiated.catch(reject);
      return instantiated;
    };
  });
  globalThis.fetch = async () => new Response();

  new Function(await inbox.takeText("engine"))();
  const loaded = scope.loadPyodide({
    indexURL: "pyodide://local/",
    lockFileContents: scope.emptyLockFile,
    jsglobals: {},
    stdout: () => {},
    stderr: () => {},
    // Pyodide's own snapshots hold all of memory, and suit only engines like the one that made them.
    _loadSnapshot: new Uint8Array(),
    createPyodideModule: async (settings) => {
      const module = await scope.createPyodideModule(settings);
      const engine = module as unknown as Emscripten;
      let asleep = await image;
      engine.API.restoreSnapshot = () => {
        wake(engine, asleep);
        // Pyodide keeps these functions, and they must not keep the image.
        asleep = { stretches: [], references: asleep.references };
        image = Promise.resolve(asleep);
        return asleep.references;
      };
      return module;
    },
  });
  return Promise.race([loaded, wasmFailed]);
}
