import { copyFile, readFile, rm, writeFile } from 'node:fs/promises';
import { build } from 'rolldown';
import { licenceNotices } from './licences.mjs';
import { updateManifest } from './manifest.mjs';

/** Each is bundled apart into dist/NAME.js, and split at its `import()` calls so that it loads only what it runs. */
const NODE_PROGRAMS = {
  cli: 'src/cli/main.ts',
  extension: 'src/editor/extension.ts',
  engine: 'src/engine/service/worker.ts',
  helper: 'src/engine/threads/helper.ts',
  'leakage-worker': 'src/editor/leakage/worker.ts',
};
const PAGES = {
  panel: 'webview/panel/main.ts',
  score: 'webview/score/main.ts',
};
/** Joined in this order into dist/page.css, since each file that a page loads takes a trip through the editor. */
const STYLES = ['theme', 'shell', 'controls', 'figures', 'workspace', 'price', 'views', 'model'];

// CommonJS, because Node loads it tens of milliseconds sooner than modules, in every thread.
const NODE = { platform: 'node', format: 'cjs', target: 'node20' };
const BROWSER = { platform: 'browser', format: 'iife', target: 'es2022' };

// V8 boxes each number that is stored in a field which began as undefined, or that merges with a global it has not yet seen read.
const UNBOXED_NUMBERS = {
  assumptions: { setPublicClassFields: true },
  typescript: { removeClassFieldsWithoutInitializer: true },
  define: { NaN: 'globalThis.NaN', Infinity: 'globalThis.Infinity' },
};

function bundle([name, file], { platform, format, target }) {
  return build({
    input: { [name]: file },
    platform,
    external: ['vscode'],
    resolve: { mainFields: ['module', 'main'] },
    transform: { target, ...UNBOXED_NUMBERS },
    checks: { eval: false }, // Tree-sitter's loader has one, for code that its own .wasm files hold.
    // Rolldown only warns of an import that it cannot find, and would leave it to fail on the user's machine.
    onLog: (level, log, handle) => handle(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
    output: {
      dir: 'dist',
      chunkFileNames: `${name}-[name].js`,
      format,
      minify: !process.env.READABLE,
      strict: true,
      dynamicImportInCjs: false,
    },
  });
}

/** The recipe's schema and parts of the manifest come from declarations in the source, so the build runs those. */
async function importSource(input) {
  const { output } = await build({ input, platform: 'node', write: false });
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}

const { METHODS } = await importSource('src/core/methods/index.ts');
await updateManifest(METHODS, await importSource('src/leakage/catalogue.ts'));

await rm('dist', { recursive: true, force: true });
const bundles = await Promise.all([
  ...Object.entries(NODE_PROGRAMS).map((entry) => bundle(entry, NODE)),
  ...Object.entries(PAGES).map((entry) => bundle(entry, BROWSER)),
]);
for (const name of ['tree-sitter.wasm', 'tree-sitter-python.wasm']) {
  await copyFile(`node_modules/@vscode/tree-sitter-wasm/wasm/${name}`, `dist/${name}`);
}
const { recipeJsonSchema } = await importSource('src/data/recipe/recipe-schema.ts');
await writeFile('dist/page.css', await Promise.all(STYLES.map((name) => readFile(`media/styles/${name}.css`))));
await writeFile('dist/recipe.schema.json', JSON.stringify(recipeJsonSchema()));
await writeFile('dist/third-party-licences.txt', await licenceNotices(bundles.flatMap(({ output }) => output)));
