import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice|thirdpartynotices)/i;

/** Work that a package carries in compiled form, and that its own licence file does not credit. */
const CARRIED = {
  '@vscode/tree-sitter-wasm':
    'Its .wasm files are built from tree-sitter and tree-sitter-python: Copyright (c) Max Brunsfeld, on the same terms.',
};

/** The licence notices of every package that put code into the bundler's `chunks`. */
export async function licenceNotices(chunks) {
  const folders = chunks
    .flatMap(({ modules }) => Object.entries(modules))
    .flatMap(([file, { renderedLength }]) => (renderedLength > 0 && PACKAGE_FOLDER.exec(file)?.[0]) || []);
  const notices = await Promise.all([...new Set(folders)].map(notice));
  return ['Quant Label bundles the following packages.', ...new Set(notices.sort())].join(`\n\n${'='.repeat(80)}\n`);
}

async function notice(folder) {
  const read = (name) => readFile(path.join(folder, name), 'utf8');
  const manifest = JSON.parse(await read('package.json'));
  const texts = await Promise.all((await readdir(folder)).filter((file) => LICENCE_FILE.test(file)).map(read));
  if (texts.length === 0) texts.push(await standardText(manifest));
  return [`${manifest.name} ${manifest.version}`, ...texts, CARRIED[manifest.name] ?? ''].join('\n\n').trim();
}

/** Some packages name their licence, but ship no copy of it. */
async function standardText({ name, license, author }) {
  if (license !== 'MIT') throw new Error(`${name} is bundled, but ships no licence text.`);
  const holder = author?.name ?? author ?? `the authors of ${name}`;
  return (await readFile('LICENSE', 'utf8')).replace(/^Copyright .*/m, () => `Copyright (c) ${holder}`);
}
