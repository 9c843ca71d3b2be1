import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '../../..');

/** A quiet editor that stays off the network. */
const SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.tips.enabled': false,
  'workbench.enableExperiments': false,
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'extensions.autoUpdate': false,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'json.schemaDownload.enable': false,
  'npm.fetchOnlinePackageInfo': false,
  'typescript.disableAutomaticTypeAcquisition': true,
  'security.workspace.trust.startupPrompt': 'never',
  'git.enabled': false,
  'files.autoSave': 'off',
  'remote.autoForwardPorts': false,
};

/** A clean, temporary editor profile, and a workspace folder that holds `files` (name to content) and the samples. */
export function createProfile({ files = {}, settings = {}, samples = true } = {}) {
  const home = realpathSync(mkdtempSync(path.join(tmpdir(), 'vscode-')));
  const [folder, userData, extensions] = ['research', 'data', 'extensions'].map((name) => path.join(home, name));
  const write = (file, content) => {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
  };

  mkdirSync(folder);
  if (samples) cpSync(path.join(ROOT, 'media', 'sample'), folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) write(path.join(folder, name), content);
  write(path.join(userData, 'User', 'settings.json'), JSON.stringify({ ...SETTINGS, ...settings }));

  return {
    home,
    folder,
    flags: ['--user-data-dir', userData, '--extensions-dir', extensions],
    remove: () => rmSync(home, { recursive: true, force: true, maxRetries: 5 }),
  };
}
