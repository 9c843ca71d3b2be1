import { existsSync } from 'node:fs';
import path from 'node:path';
import { condaEnvironment, onPath, run } from '../../support/programs';

const CHROME_ON_MACOS = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The path of code-server, which is VS Code served to a browser. */
export async function findCodeServer() {
  if (process.env.CODE_SERVER) return path.resolve(process.env.CODE_SERVER);
  if (process.platform === 'win32') {
    throw new Error('The browser tests need code-server, which has no Windows build. Run them in WSL.');
  }
  return path.join(await condaEnvironment('code-server', ['code-server=4.114.0'], 'CODE_SERVER'), 'bin', 'code-server');
}

/** The path of Chromium or Chrome. As root on Debian, installs it if there is none. */
export async function findChromium() {
  const found =
    process.env.CHROMIUM ??
    onPath('chromium', 'chromium-browser', 'google-chrome') ??
    [CHROME_ON_MACOS].find(existsSync);
  if (found) return found;

  if (process.getuid?.() !== 0 || !onPath('apt-get')) {
    throw new Error(
      'The editor tests need Chromium or Chrome. Install one (on Debian: sudo apt-get install chromium), ' +
        'or set CHROMIUM to its executable.',
    );
  }
  console.log('Installing Chromium with apt-get. This happens once.');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['update'], { env });
  await run('apt-get', ['install', '-y', 'chromium'], { env });
  return onPath('chromium');
}
