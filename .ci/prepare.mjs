// npm runs this after `npm install`, before `npm pack`, and in its temporary clone when it installs from a git URL.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';

// `npm install --global GIT_URL` passes --global on to the install that should fetch the clone's build tools.
// That install fetches nothing, and links the short-lived clone where the package is about to be unpacked.
if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === 'true') {
  const target = path.join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'quantlabel');
  if (lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) {
    rmSync(target);
    mkdirSync(target);
  }
}
if (!existsSync('node_modules/rolldown')) {
  execSync('npm install --global=false --prefix=. --include=dev --ignore-scripts', { stdio: 'inherit' });
}
await import('./build.mjs');
