// Fetches and packs the packages that ship with the course, and notes where more can be had.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide, version } from "pyodide";
import { PYODIDE } from "../aicourse/web/python/pyodide/making/edits";

const CACHE = "node_modules/.cache/aicourse-packages";
const REQUIREMENTS = "scripts/assets/packages.txt";
const PACKER = "scripts/assets/pack_wheels.py";
const PACKING = ["packages/packing", "packages/runner_parts", "part_format"].map(
  (name) => `scripts/aicourse/site/${name}.py`,
);
const RUNNER_PARTS = ["importer", "workshop"].flatMap((name) => {
  const folder = `scripts/aicourse/runner/${name}`;
  const inside = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  return inside.filter((path) => path.endsWith(".py")).map((path) => `${folder}/${path}`);
});
const RECIPE = [REQUIREMENTS, PACKER, ...PACKING, ...RUNNER_PARTS];

const lock = JSON.parse(readFileSync(`${PYODIDE}/pyodide-lock.json`, "utf8"));

/** pip knows this machine's index, and checks the hashes. */
function download(folder: string): void {
  const options = [
    ...["--quiet", "--disable-pip-version-check", "--no-deps", "--require-hashes"],
    ...["--only-binary=:all:", `--platform=pyemscripten_${lock.info.abi_version}_wasm32`],
    ...[`--python-version=${lock.info.python}`, `--dest=${folder}`, "-r", REQUIREMENTS],
  ];
  execFileSync(process.env.PYTHON ?? "python3", ["-m", "pip", "download", ...options]);
}

async function pack(folder: string): Promise<Uint8Array> {
  // No traceback shows a package's lines, so their columns need not be kept.
  const env = { PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: "/scripts" };
  const pyodide = await loadPyodide({ env });
  pyodide.mountNodeFS("/wheels", resolve(folder));
  pyodide.mountNodeFS("/scripts", resolve("scripts"));
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  pyodide.runPython(readFileSync(PACKER, "utf8"));
  return pyodide.FS.readFile("/tmp/shipped.json");
}

/** Where Pyodide's own loader looks for its distribution. */
function distributionUrl(): string {
  const loader = readFileSync(`${PYODIDE}/pyodide.js`, "utf8");
  const found = /packageBaseUrl\?\?`(https:[^`$]+)\$\{\w+\}([^`$]+)`/.exec(loader);
  if (!found) throw new Error(`Pyodide ${version} does not say where its packages are.`);
  return `${found[1]}${version}${found[2]}`;
}

export async function packageFiles(): Promise<[string, string][]> {
  const hash = createHash("sha256").update(version);
  for (const path of RECIPE) hash.update(readFileSync(path));
  const cached = `${CACHE}/${hash.digest("hex")}.json`;
  if (!existsSync(cached)) {
    rmSync(CACHE, { recursive: true, force: true });
    mkdirSync(CACHE, { recursive: true });
    download(CACHE);
    writeFileSync(cached, await pack(CACHE));
  }
  return [
    ["packages/shipped.json", readFileSync(cached, "utf8")],
    ["packages/pyodide-lock.json", JSON.stringify({ ...lock, url: distributionUrl() })],
  ];
}
