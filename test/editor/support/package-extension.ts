import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ROOT } from './profile';

/** Vitest's global set-up: builds and packages the extension once, as a release would. Tests `inject('vsix')`. */
export default function packageExtension(project) {
  const folder = mkdtempSync(path.join(tmpdir(), 'vsix-'));
  const vsix = path.join(folder, 'quantlabel.vsix');
  execSync(`npm run package -- --out "${vsix}"`, { cwd: ROOT, stdio: ['ignore', 'ignore', 'inherit'] });
  project.provide('vsix', vsix);
  return () => rmSync(folder, { recursive: true, force: true });
}
