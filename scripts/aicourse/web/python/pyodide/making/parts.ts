// Wraps Pyodide in classic scripts, the only kind of file that a page on file:// may load.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide, version } from "pyodide";
import { engine, PYODIDE } from "./edits";
import { makeImages, makeLibrary, PYODIDE_FOLDER, RUNNER } from "./first-start";

const CACHE = "node_modules/.cache/aicourse";
const PACKER = "scripts/assets/pack_parts.py";
const RECIPE = [
  ...readdirSync(`${PYODIDE_FOLDER}/making`)
    .filter((name) => /\.(ts|py)$/.test(name))
    .map((name) => `${PYODIDE_FOLDER}/making/${name}`),
  `${PYODIDE_FOLDER}/image.ts`,
  "scripts/aicourse/site/part_format.py",
  PACKER,
];

type Contents = Record<string, string | Uint8Array>;

async function wrap(contents: Contents): Promise<[string, string][]> {
  const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: "/ours" } });
  pyodide.mountNodeFS("/ours", resolve("scripts"));
  for (const folder of ["/in", "/out"]) pyodide.FS.mkdir(folder);
  for (const [name, content] of Object.entries(contents))
    pyodide.FS.writeFile(`/in/${name}`, content);
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  pyodide.runPython(readFileSync(PACKER, "utf8"));
  return Object.keys(contents).map((name) => [
    name === "reshuffled" ? "build/reshuffled-image.js" : `python-${name}.js`,
    new TextDecoder().decode(pyodide.FS.readFile(`/out/${name}`)),
  ]);
}

async function cached(
  name: string,
  sources: string[],
  make: (scratch: string) => Promise<Contents>,
): Promise<[string, string][]> {
  const hash = createHash("sha256").update(version);
  for (const path of [...RECIPE, ...sources]) hash.update(readFileSync(path));
  const folder = `${CACHE}/${name}`;
  const file = `${folder}/${hash.digest("hex")}.json`;
  if (!existsSync(file)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, JSON.stringify(await wrap(await make(folder))));
  }
  return JSON.parse(readFileSync(file, "utf8"));
}

/** zstddec's own script loads its wasm by `fetch`, which the sandbox forbids, and checks nothing. */
function decoder(): string {
  const found = /"(AGFzbQ[^"]+)"/.exec(
    readFileSync("node_modules/zstddec/dist/zstddec.mjs", "utf8"),
  );
  if (!found) throw new Error("This version of zstddec does not hold its wasm in base64.");
  return `aicoursePart("decoder","${found[1]}");\n`;
}

export async function pyodideParts(): Promise<[string, string][]> {
  const library = `${CACHE}/pyodide/library.zip`;
  const fixed = await cached("pyodide", [], async () => {
    writeFileSync(library, await makeLibrary());
    const wasm = readFileSync(`${PYODIDE}/pyodide.asm.wasm`);
    return { engine: engine(), wasm, library: readFileSync(library) };
  });
  const runner = RUNNER.map((path) => `scripts/${path}`);
  const images = await cached("images", runner, (scratch) => makeImages(scratch, library));
  return [["python-decoder.js", decoder()], ...fixed, ...images];
}
