// Cuts a script at each `import()`, so that a page fetches only what it uses.
// esbuild splits only into module scripts, which are blocked on file://. Rollup makes classic
// ones of those, and merges the pieces that always load together.

import { basename } from "node:path";
import { type BuildOptions, type Metafile, transform } from "esbuild";
import { rollup } from "rollup";

/** "kmeans" for activities/kmeans/view.tsx, "editor" for features/cell/editor.ts. */
function nameFor(piece: string | null, { outputs }: Metafile): string {
  const [, output] = Object.entries(outputs).find(([path]) => basename(path) === piece) ?? [];
  return output?.entryPoint?.match(/([\w-]+?)(\/view)?\.tsx?$/)?.[1]?.toLowerCase() ?? "shared";
}

/** `pieces` are esbuild's modules. All but `entry` get a hash, which the script that asks holds. */
export async function classicScripts(
  entry: string,
  pieces: Map<string, string>,
  metafile: Metafile,
  target: BuildOptions["target"],
): Promise<Map<string, string>> {
  const bundle = await rollup({
    input: entry,
    preserveEntrySignatures: false,
    logLevel: "warn",
    plugins: [
      {
        name: "pieces",
        resolveId: (path) => basename(path),
        load: (name) => pieces.get(name),
        renderChunk: async (code) => (await transform(code, { minify: true, target })).code,
      },
    ],
    onwarn({ message }) {
      throw new Error(message);
    },
  });
  const { output } = await bundle.generate({
    format: "amd",
    // web/app/loader.ts has the other end.
    amd: { autoId: true, define: "aicourseScripts.define" },
    generatedCode: "es2015",
    experimentalMinChunkSize: 5000,
    hashCharacters: "hex",
    chunkFileNames: ({ facadeModuleId }) => `${nameFor(facadeModuleId, metafile)}.[hash:10].js`,
  });
  if (output[0].imports.length > 0) throw new Error(`${entry} must run with no other script.`);
  return new Map(output.map((each) => [each.fileName, each.type === "chunk" ? each.code : ""]));
}
