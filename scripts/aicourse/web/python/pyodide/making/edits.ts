// Changes to Pyodide's own files. They rest on its internals, so a new version must fail here
// and not in class.

import { readFileSync } from "node:fs";
import { version } from "pyodide";

export const PYODIDE = "node_modules/pyodide";

function replaced(text: string, from: string, to: string, times: number): string {
  const pieces = text.split(from);
  if (pieces.length - 1 !== times) {
    throw new Error(`Pyodide ${version} has "${from}" ${pieces.length - 1} times, not ${times}.`);
  }
  return pieces.join(to);
}

/** Emscripten's module, for making the image and for running it. */
export function glue(): string {
  let text = readFileSync(`${PYODIDE}/pyodide.asm.mjs`, "utf8");
  // Python remembers this answer, and Node's would deny run_sync to browsers that have JSPI.
  text = replaced(text, ":()=>jspiSupported}", ":()=>true}", 1);
  // Python's own symbols get an address only when something asks for it. They still come before
  // those of a package.
  text = replaced(
    text,
    "var updateGOT=(exports,replace)=>{",
    "var mainExports;var updateGOT=(exports,replace)=>{mainExports??=exports;",
    1,
  );
  text = replaced(
    text,
    "if(isInternalSym(symName)){continue}var value=exports",
    "if(exports===mainExports&&!GOT[symName]||isInternalSym(symName)){continue}var value=mainExports[symName]??exports",
    1,
  );
  // Each of WebGL's 280 functions would be given a wasm module of its own, and a worker has no canvas.
  text = replaced(
    text,
    "if(entry.value==-1){var value=resolveGlobalSymbol",
    'if(symName.startsWith("emscripten_gl"))entry.value=0;else if(entry.value==-1){var value=resolveGlobalSymbol',
    1,
  );
  // Only a package asks for the address of one of Python's functions, so the list of them can wait.
  text = replaced(
    text,
    "var getFunctionAddress=func=>{if(!functionsInTableMap){functionsInTableMap=new WeakMap;",
    "var isListed;var getFunctionAddress=func=>{functionsInTableMap??=new WeakMap;if(runtimeInitialized&&!isListed){isListed=true;",
    1,
  );
  // The worker installs packages itself, and this loader would add a tenth to the image.
  const noLoader =
    '{SITE_PACKAGES:{__str__:()=>API.sitePackages},DSO_DIR:{__str__:()=>"/usr/lib"},init_loaded_packages(){}}';
  text = replaced(text, 'o("pyodide._package_loader")', noLoader, 1);
  // The last object that an image is expected to refer to was the loader's.
  return replaced(text, ",API,{}]}", ",API]}", 1);
}

/** The loader and the glue as one classic script. */
export function engine(): string {
  const loader = readFileSync(`${PYODIDE}/pyodide.js`, "utf8");
  let classic = replaced(glue(), "import.meta.url", '"pyodide://local/"', 3);
  classic = replaced(classic, "export default ", "globalThis.createPyodideModule=", 1);
  const { info } = JSON.parse(readFileSync(`${PYODIDE}/pyodide-lock.json`, "utf8"));
  return [
    replaced(loader, "//# sourceMappingURL=", "//", 1),
    `globalThis.emptyLockFile=${JSON.stringify({ info, packages: {} })};`,
    `(()=>{"use strict";${classic}})();`,
  ].join("\n");
}
