import { spawn } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { run, signal } from '../../support/programs';
import { until } from '../../support/until';
import { findChromium, findCodeServer } from './programs';

const OFFLINE = ['--disable-quic', '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];

/**
 * Serves VS Code on a free loopback port with `vsix` installed in `profile`, and opens a blank browser page.
 * `url` is the workbench on the profile's folder.
 */
export async function startCodeServer(profile, options = {}) {
  const executablePath = await findChromium();
  const server = await serve(profile, options);
  try {
    const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', ...OFFLINE] });
    const page = await browser.newPage({
      viewport: options.viewport ?? { width: 1400, height: 900 },
      deviceScaleFactor: options.scale,
      locale: 'en-US',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    page.setDefaultTimeout(120_000);
    const url = new URL(`http://${server.host}/`);
    url.searchParams.set('folder', profile.folder);
    return { page, url, stop: () => browser.close().finally(server.stop) };
  } catch (error) {
    await server.stop();
    throw error;
  }
}

async function serve(profile, { vsix, restricted = false }) {
  const executable = await findCodeServer();
  const config = path.join(profile.home, 'config.yaml');
  writeFileSync(config, 'auth: none\n');
  const flags = ['--config', config, ...profile.flags, '--disable-telemetry', '--disable-update-check'];
  const env = environment(executable, profile.home);

  if (vsix) {
    const copy = path.join(profile.home, 'extension.vsix'); // conda-forge's launcher splits arguments at spaces.
    copyFileSync(vsix, copy);
    await run(executable, [...flags, '--install-extension', copy], { env });
  }

  flags.push('--bind-addr', '127.0.0.1:0', '--disable-proxy', '--ignore-last-opened');
  if (!restricted) flags.push('--disable-workspace-trust');
  // Detached, it leads a process group, so that one signal ends it and its extension hosts, and nothing else.
  const server = spawn(executable, flags, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  let failure;
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (output += text));
  server.on('error', (error) => (failure = error));
  server.on('exit', (code) => (failure = new Error(`code-server exited with ${code}:\n${output}`)));

  const kill = () => signal(-server.pid, 'SIGKILL');
  const interrupted = () => process.exit(130);
  process.once('exit', kill).once('SIGINT', interrupted).once('SIGTERM', interrupted);
  const stop = () => {
    kill();
    process.off('exit', kill).off('SIGINT', interrupted).off('SIGTERM', interrupted);
  };

  const host = await until('code-server to listen', () => {
    if (failure) throw failure;
    return /listening on http:\/\/(127\.0\.0\.1:\d+)/.exec(output)?.[1];
  }).catch((error) => {
    stop();
    throw error;
  });
  return { host, stop };
}

function environment(executable, home) {
  return {
    ...process.env,
    PATH: path.dirname(executable) + path.delimiter + process.env.PATH, // code-server's own Node comes first.
    EXTENSIONS_GALLERY: '{}',
    XDG_DATA_HOME: home,
    XDG_CONFIG_HOME: home,
    // These would move the server off its loopback port, or hand the request to an editor that is already open.
    PORT: undefined,
    CODE_SERVER_HOST: undefined,
    VSCODE_IPC_HOOK_CLI: undefined,
  };
}
