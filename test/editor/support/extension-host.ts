import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { downloadAndUnzipVSCode, runTests } from '@vscode/test-electron';
import { build } from 'rolldown';
import { until } from '../../support/until';
import { startCodeServer } from './code-server';
import { createProfile, ROOT } from './profile';

const CACHE = path.join(ROOT, '.vscode-test');

/** Runs Mocha suites inside a real extension host. Resolves to the editor's name and each test's result. */
export async function runInExtensionHost(suites) {
  mkdirSync(CACHE, { recursive: true });
  const outdir = mkdtempSync(path.join(CACHE, 'suites-')); // Inside the project, where Node finds Mocha.
  const profile = createProfile();
  try {
    await build({
      input: [path.join(import.meta.dirname, 'mocha-main.ts'), ...suites],
      platform: 'node',
      external: ['vscode', 'mocha'],
      output: { dir: outdir, format: 'cjs' },
    });
    const desktop = await findDesktop();
    await (desktop ? runOnDesktop : runOnCodeServer)(path.join(outdir, 'mocha-main.js'), profile, desktop);

    // VS Code reports success when its extension host dies, so only the results count.
    const results = path.join(outdir, 'results.json');
    if (!existsSync(results)) throw new Error('The extension host ended before its tests did.');
    return { editor: desktop ? 'desktop VS Code' : 'code-server', results: JSON.parse(readFileSync(results, 'utf8')) };
  } finally {
    profile.remove();
    rmSync(outdir, { recursive: true, force: true });
  }
}

async function findDesktop() {
  try {
    if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
      throw new Error('there is no display');
    }
    return await downloadAndUnzipVSCode({ cachePath: CACHE });
  } catch (error) {
    console.log(`Desktop VS Code is not available (${error.message}), so the suites run in code-server.`);
  }
}

function runOnDesktop(extensionTestsPath, profile, vscodeExecutablePath) {
  const launchArgs = [profile.folder, ...profile.flags];
  return runTests({ vscodeExecutablePath, extensionDevelopmentPath: ROOT, extensionTestsPath, launchArgs });
}

async function runOnCodeServer(extensionTestsPath, profile) {
  const { page, url, stop } = await startCodeServer(profile);
  try {
    let exitCode;
    const errors = [];
    await page.exposeFunction('codeAutomationExit', (code) => (exitCode = code));
    await page.exposeFunction('codeAutomationLog', (_level, args) => process.env.HOST_LOG && console.log(...args));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

    const remote = (file) => `vscode-remote://${url.host}${encodeURI(file)}`;
    const payload = { extensionDevelopmentPath: remote(ROOT), extensionTestsPath: remote(extensionTestsPath) };
    url.searchParams.set('payload', JSON.stringify(Object.entries(payload)));
    await page.goto(url.href);
    await until('the suites to end', () => exitCode !== undefined, 20 * 60_000);
    if (exitCode !== 0) throw new Error(`The suites could not run:\n${errors.join('\n')}`);
  } finally {
    await stop();
  }
}
