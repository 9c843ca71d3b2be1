// Labels a copy of the synthetic sample, and opens it in VS Code with the extension loaded from this checkout.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import path from 'node:path';

const folder = path.resolve('.playground');
const sample = path.join(folder, 'synthetic-daily.csv');

cpSync('media/sample', folder, { recursive: true, force: false });
console.log('Labelling the synthetic sample.\n');
execFileSync(process.execPath, ['dist/cli.js', 'label', path.relative('.', sample), '--force'], { stdio: 'inherit' });

// On Windows `code` is a batch file, which only a shell can start.
const shell = process.platform === 'win32';
const args = [`--extensionDevelopmentPath=${process.cwd()}`, folder, sample].map((arg) => (shell ? `"${arg}"` : arg));
console.log(
  spawnSync('code', args, { shell, stdio: 'ignore' }).status === 0
    ? '\nVS Code is opening the sample. Right-click it and choose Label This File.'
    : '\nVS Code did not start: is its `code` command on PATH? You can also run `npm run package`, and open the VSIX' +
        '\nwith "Extensions: Install from VSIX".',
);
