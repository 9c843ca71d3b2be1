import { copyFile, rm, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { licenceNotices } from './licences.mjs';

const common = { bundle: true, minify: !process.env.READABLE, outdir: 'dist', logLevel: 'warning', metafile: true };
const node = { ...common, platform: 'node', target: 'node20', mainFields: ['module', 'main'] };

// Bundled CommonJS libraries expect these names.
const COMMONJS_NAMES = `import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url), __filename = import.meta.filename, __dirname = import.meta.dirname;`;

await rm('dist', { recursive: true, force: true });
const bundles = await Promise.all([
  // Split into chunks, so that a command or a worker loads only the code that it runs.
  build({
    ...node,
    entryPoints: {
      cli: 'src/cli/main.ts',
      helper: 'src/engine/threads/helper.ts',
      'leakage-worker': 'src/editor/leakage/worker.ts',
    },
    format: 'esm',
    splitting: true,
    outExtension: { '.js': '.mjs' },
    banner: { js: COMMONJS_NAMES },
  }),
  build({
    ...node,
    entryPoints: { extension: 'src/editor/extension.ts' },
    external: ['vscode'],
    define: { 'import.meta.dirname': '__dirname' },
  }),
  build({ ...common, entryPoints: { panel: 'webview/main.ts' }, target: 'es2022' }),
]);
for (const name of ['tree-sitter.wasm', 'tree-sitter-python.wasm']) {
  await copyFile(`node_modules/@vscode/tree-sitter-wasm/wasm/${name}`, `dist/${name}`);
}
await writeFile('dist/third-party-licences.txt', await licenceNotices(bundles.map(({ metafile }) => metafile)));

// The schema comes from the options' own declarations, so the build runs that part of the source.
const { outputFiles } = await build({
  ...node,
  entryPoints: ['src/data/recipe/recipe-schema.ts'],
  format: 'esm',
  write: false,
});
const { recipeJsonSchema } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
await writeFile('dist/recipe.schema.json', JSON.stringify(recipeJsonSchema()));
