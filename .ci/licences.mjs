import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice|thirdpartynotices)/i;

/** The licence notices of every package that put code into the bundles which esbuild's `metafiles` describe. */
export async function licenceNotices(metafiles) {
  const folders = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .flatMap(([file, { bytesInOutput }]) => (bytesInOutput > 0 && PACKAGE_FOLDER.exec(file)?.[0]) || []);
  const notices = await Promise.all([...new Set(folders)].map(notice));
  return ['Quant Label bundles the following packages.', ...new Set(notices.sort())].join(`\n\n${'='.repeat(80)}\n`);
}

async function notice(folder) {
  const read = (name) => readFile(path.join(folder, name), 'utf8');
  const { name, version, license, author } = JSON.parse(await read('package.json'));
  const texts = await Promise.all((await readdir(folder)).filter((file) => LICENCE_FILE.test(file)).map(read));
  if (texts.length === 0) {
    if (!license) throw new Error(`${name} is bundled, but states no licence.`);
    texts.push(
      `Published under the ${license} licence${author ? ` by ${author.name ?? author}` : ''}, with no licence file.`,
    );
  }
  return [`${name} ${version} (${license})`, ...texts.map((text) => text.trim())].join('\n\n');
}
