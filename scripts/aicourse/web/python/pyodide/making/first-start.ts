// Starts Python under Node, imports the runner, and keeps its memory for the browser to wake.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path/posix";
import { pathToFileURL } from "node:url";
import { loadPyodide, type PyodideAPI } from "pyodide";
import { capture, encode, toggleWasmData } from "../image";
import { glue } from "./edits";
import { type Allocator, wipeFreeMemory, wipeOnFree } from "./wiping";

export const PYODIDE_FOLDER = "scripts/aicourse/web/python/pyodide";
const NAMES = "standard_library.py";
const SITE_PACKAGES = "/lib/python3.14/site-packages";

export const RUNNER = [
  "aicourse/__init__.py",
  ...readdirSync("scripts/aicourse/runner", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".py"))
    .map((path) => `aicourse/runner/${path.replaceAll("\\", "/")}`)
    .sort(),
];

type Instantiated = (instance: WebAssembly.Instance, module: WebAssembly.Module) => void;

function runScript(pyodide: PyodideAPI, name: string): void {
  const source = readFileSync(`${PYODIDE_FOLDER}/making/${name}`, "utf8");
  pyodide.runPython(`exec(${JSON.stringify(source)}, {})`);
}

/** Only Pyodide's own Python can write bytecode that it will accept. */
function startCompiler(): Promise<PyodideAPI> {
  // No traceback shows the library's lines, so their columns need not be kept.
  return loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
}

export async function makeLibrary(): Promise<Uint8Array> {
  const compiler = await startCompiler();
  runScript(compiler, "compile_library.py");
  return compiler.FS.readFile("/tmp/library.zip");
}

/** Sets have another order in `reshuffled`, by which a build finds answers that rest on it. */
export async function makeImages(
  scratch: string,
  library: string,
): Promise<Record<"image" | "reshuffled", Uint8Array>> {
  const compiler = await startCompiler();
  for (const path of RUNNER) {
    compiler.FS.mkdirTree(dirname(`${SITE_PACKAGES}/${path}`));
    compiler.FS.writeFile(`${SITE_PACKAGES}/${path}`, readFileSync(`scripts/${path}`));
  }
  runScript(compiler, "compile_runner.py");
  writeFileSync(`${scratch}/glue.mjs`, glue());
  const make = (hashSeed: string) => makeImage(scratch, library, compiler, hashSeed);
  return { image: await make("0"), reshuffled: await make("1") };
}

async function makeImage(scratch: string, library: string, compiler: PyodideAPI, hashSeed: string) {
  const { default: createPyodideModule } = await import(pathToFileURL(`${scratch}/glue.mjs`).href);
  let untouched = new ArrayBuffer(0);
  let stopWiping = (): void => {};
  const pyodide = await loadPyodide({
    createPyodideModule: (settings) =>
      createPyodideModule({
        ...settings,
        onRuntimeInitialized(this: Allocator) {
          stopWiping = wipeOnFree(this);
        },
        instantiateWasm: (imports: WebAssembly.Imports, done: Instantiated) =>
          settings.instantiateWasm?.(imports, (instance, module) => {
            untouched = (instance.exports.memory as WebAssembly.Memory).buffer.slice(0);
            done(instance, module);
          }),
      }),
    stdLibURL: library,
    jsglobals: {},
    env: { PYTHONHASHSEED: hashSeed, PYTHONDONTWRITEBYTECODE: "1", LANG: "C.UTF-8" },
    // The default is this script's path on this machine.
    _sysExecutable: "python",
    _makeSnapshot: true,
  });
  for (const path of RUNNER.map((source) => `${SITE_PACKAGES}/${source}c`)) {
    pyodide.FS.mkdirTree(dirname(path));
    pyodide.FS.writeFile(path, compiler.FS.readFile(path));
  }
  pyodide.FS.writeFile(`${SITE_PACKAGES}/${NAMES}`, compiler.FS.readFile(`/tmp/${NAMES}`));
  runScript(pyodide, "prepare_image.py");
  const engine = (pyodide as unknown as { _module: Allocator })._module;
  stopWiping();
  wipeFreeMemory(engine);
  const image = { ...capture(engine), references: engine.API.serializeHiwireState() };
  toggleWasmData(image, untouched);
  return Buffer.concat(encode(image));
}
