// Builds scripts/aicourse/static, which the MkDocs plugin copies into every site.

import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { pyodideParts } from "../aicourse/web/python/pyodide/making/parts";
import { smallerFonts } from "./fonts";
import { licences } from "./licences";
import { packageFiles } from "./packages";
import { classicScripts } from "./split";

const WEB = "scripts/aicourse/web";
const STATIC = "scripts/aicourse/static";

// The last releases for Windows 7.
const BROWSERS = ["chrome109", "firefox115", "safari16.4"];
const FONTS = ["fonts", "math-font", "devanagari-font", "devanagari-bold"];

const inputs = new Set<string>();

async function compile(entries: string[], options: BuildOptions) {
  const result = await build({
    entryPoints: entries.map((entry) => `${WEB}/${entry}`),
    outdir: STATIC,
    bundle: true,
    minify: true,
    // Module scripts are blocked on file://.
    format: "iife",
    target: BROWSERS,
    loader: { ".woff2": "binary" },
    tsconfig: "scripts/tsconfig.json",
    legalComments: "none",
    logLevel: "warning",
    ...options,
    write: false,
    metafile: true,
  });
  for (const input of Object.keys(result.metafile.inputs)) inputs.add(input);
  const files = new Map(result.outputFiles.map(({ path, text }) => [basename(path), text]));
  return { files, metafile: result.metafile };
}

async function bundle(entry: string, options: BuildOptions = {}): Promise<Map<string, string>> {
  return (await compile([entry], options)).files;
}

async function scriptText(entry: string, options?: BuildOptions): Promise<string> {
  return [...(await bundle(entry, options)).values()].join("");
}

/** course.js, the scripts that it fetches, and a stylesheet for it and for each teacher's tool. */
async function pageFiles(): Promise<Map<string, string>> {
  const names = ["course", "class-view", "mark-book"];
  const { files, metafile } = await compile(
    names.map((name) => `app/${name}.tsx`),
    { format: "esm", splitting: true, external: ["*/class-view.js", "*/mark-book.js"] },
  );
  const scripts = await classicScripts("course.js", files, metafile, BROWSERS);
  scripts.set("course.js", (await scriptText("app/loader.ts")) + scripts.get("course.js"));
  const styles = [...files].filter(([file]) => names.some((name) => file === `${name}.css`));
  return new Map([...scripts, ...styles]);
}

const define = {
  WORKER_SOURCE: JSON.stringify(await scriptText("python/worker/main.ts")),
  SANDBOX_SOURCE: JSON.stringify(await scriptText("python/sandbox-frame.ts")),
};
const withModelsWorker = {
  ...define,
  WORKER_SOURCE: JSON.stringify(await scriptText("python/model/worker.ts")),
};
const forNode: BuildOptions = {
  platform: "node",
  target: "node24",
  resolveExtensions: [".node.ts", ".ts", ".tsx", ".js"],
};
const buildRunner = await scriptText("app/build/main.ts", {
  ...forNode,
  format: "esm",
  define: {
    WORKER_SOURCE: define.WORKER_SOURCE,
    THREAD_SOURCE: JSON.stringify(await scriptText("python/thread.node.ts", forNode)),
    window: "globalThis",
  },
});
const storeScript = await scriptText("storage/store/frame.ts");
const serviceWorker = await scriptText("app/offline/service-worker.ts");
// Only `aicourse serve --collect` gives these out. No site holds them.
const classroom = [...(await bundle("app/sending.tsx")), ...(await bundle("app/live.tsx"))];
const files = new Map([
  ...(await bundle("app/boot.ts", { define })),
  ...(await pageFiles()),
  ...(await bundle("app/zips.ts")),
  ...(await bundle("app/model.tsx", { define: withModelsWorker })),
  ...(
    await compile(
      FONTS.map((name) => `ui/fonts/${name}.ts`),
      { plugins: [smallerFonts] },
    )
  ).files,
  ...(await bundle("ui/styles/devanagari.css")),
  ["service-worker.js", serviceWorker],
  ...(await pyodideParts()),
  ...(await packageFiles()),
  ...classroom.map(([name, text]) => [`classroom/${name}`, text] as const),
  ["build/main.mjs", buildRunner],
  ["build/model.mjs", await scriptText("app/build/model.ts", { ...forNode, format: "esm" })],
  ["store.html", `<!doctype html><meta charset="utf-8"><script>${storeScript}</script>`],
]);
files.set("licences.txt", licences([...inputs, "node_modules/zstddec"]));

rmSync(STATIC, { recursive: true, force: true });
for (const [name, text] of files) {
  mkdirSync(dirname(`${STATIC}/${name}`), { recursive: true });
  writeFileSync(`${STATIC}/${name}`, text);
}
copyFileSync(`${WEB}/ui/styles/mark.svg`, `${STATIC}/mark.svg`);
