import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** What VS Code calls inside the extension host: runs the suites built beside this file, and writes their results. */
export async function run() {
  const { default: Mocha } = await import('mocha');
  const mocha = new Mocha({ ui: 'bdd', timeout: 180_000, reporter: class Silent {} });
  for (const name of readdirSync(__dirname)) if (name.endsWith('.test.js')) mocha.addFile(path.join(__dirname, name));

  const results = [];
  const record = (test, error) => results.push({ title: test.fullTitle(), error, skipped: test.pending });
  await new Promise((resolve) => {
    mocha
      .run(resolve)
      .on('pass', (test) => record(test))
      .on('pending', (test) => record(test))
      .on('fail', (test, error) => record(test, error.stack ?? String(error)));
  });
  writeFileSync(path.join(__dirname, 'results.json'), JSON.stringify(results));
}
