import { availableParallelism, cpus } from 'node:os';
import { againstPython } from './against-python';
import { commands } from './commands';
import { leakage } from './leakage';
import { panel } from './panel';
import { shapes } from './shapes';

/** Each yields a table, header first. */
const SECTIONS = { python: againstPython, shapes, commands, panel, leakage };

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
if (!chosen.every((name) => Object.hasOwn(SECTIONS, name))) {
  throw new Error(`The sections are ${Object.keys(SECTIONS).join(', ')}.`);
}
console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of chosen) {
  console.log(`\n## ${name}\n`);
  let header = true;
  for await (const cells of SECTIONS[name]()) {
    console.log(`| ${cells.join(' | ')} |${header ? `\n|${' --- |'.repeat(cells.length)}` : ''}`);
    header = false;
  }
}
