import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { until } from '../../support/until';
import { startCodeServer } from './code-server';
import { createProfile, ROOT } from './profile';

const BRIEF = { timeout: 4000 };
const PATIENT = { timeout: 20_000 };

const THEMES = {
  light: { name: 'Light Modern', className: 'vs' },
  dark: { name: 'Dark Modern', className: 'vs-dark' },
  'high-contrast': { name: 'Dark High Contrast', className: 'hc-black' },
  'high-contrast-light': { name: 'Light High Contrast', className: 'hc-light' },
};

/** A real VS Code in a browser, with the packaged extension installed in a clean profile, driven as a user would. */
export class Workbench {
  /** CSP violations, and errors that our pages or our extension left uncaught. */
  faults = [];

  /** Options: vsix, files, samples, settings, theme, restricted, viewport, scale. */
  async open({ theme = 'light', settings, ...options }) {
    this.profile = createProfile({
      ...options,
      settings: { 'workbench.colorTheme': THEMES[theme].name, ...settings },
    });
    this.server = await startCodeServer(this.profile, options);
    this.page = this.server.page;
    this.#watchForFaults();
    await this.page.goto(this.server.url.href);
    await this.page.locator('.explorer-viewlet').waitFor();
  }

  async close() {
    await this.server?.stop();
    this.profile?.remove();
  }

  /** The path on disk of a file in the workspace. */
  path(name) {
    return path.join(this.profile.folder, name);
  }

  /** Runs a Command Palette entry by its full title, such as "Quant Label: Label This File". */
  async command(title) {
    const entry = this.page.locator('.quick-input-list .label-name').getByText(title, { exact: true }).first();
    await this.#retry(`the command "${title}"`, async () => {
      await this.page.locator('.statusbar').focus(); // A webview with the focus passes keys on late.
      await this.page.keyboard.press('F1');
      await this.page.locator('.quick-input-widget input[type=text]').fill(`>${title}`, PATIENT);
      await entry.waitFor(BRIEF);
      await entry.click(PATIENT);
    });
  }

  /** Opens a file from the Explorer, in a tab that stays. */
  async openFile(name) {
    await this.#explorerItem(name).dblclick();
    await this.page.locator('.tab.active', { hasText: name }).first().waitFor();
  }

  /** Right-clicks a file in the Explorer and picks an item; more items go down into submenus. */
  async explorerMenu(name, ...items) {
    const entries = items.map((item) =>
      this.page.locator('.monaco-menu').getByRole('menuitem', { name: item }).first(),
    );
    await this.#retry(`the menu item "${items.at(-1)}"`, async () => {
      await this.#explorerItem(name).click({ button: 'right' });
      await entries[0].waitFor(BRIEF);
      for (const entry of entries.slice(0, -1)) await entry.hover(PATIENT);
      await entries.at(-1).click({ ...PATIENT, delay: 300 }); // A menu ignores mouse-up for its first 100 ms.
    });
  }

  /** The Playwright frame of the visible webview whose page holds `selector`. Ask again after its tab was hidden. */
  webviewFrame(selector = 'body[data-drawn]') {
    const holdsSelector = async (frame) =>
      frame.parentFrame()?.parentFrame() &&
      (await (await frame.frameElement()).getAttribute('id')) === 'active-frame' &&
      (await (await frame.parentFrame().frameElement()).isVisible()) &&
      (await frame.locator(selector).count()) > 0;
    return until(`a webview with ${selector}`, async () => {
      for (const frame of this.page.frames()) {
        if (await holdsSelector(frame).catch(() => false)) return frame; // A frame may go away while we look.
      }
    });
  }

  /** The notification that holds `text`, as a Playwright locator. */
  notification(text) {
    return this.page.locator('.notification-list-item', { hasText: text });
  }

  /** Opens the Problems view, and returns the locator of its rows that hold `text`. */
  async problems(text) {
    await this.command('Problems: Focus on Problems View');
    return this.page.locator('.markers-panel .monaco-list-row', { hasText: text });
  }

  /** Goes to the problem that holds `text`, and applies its quick fix that holds `title`. */
  async quickFix(text, title) {
    const problem = (await this.problems(text)).first();
    const fix = this.page.locator('.action-widget .monaco-list-row', { hasText: title }).first();
    await this.#retry(`the quick fix "${title}"`, async () => {
      await problem.dblclick();
      await this.page.waitForTimeout(500); // The editor's own refresh after a jump cancels an earlier request.
      await this.page.keyboard.press('ControlOrMeta+.');
      await fix.waitFor(BRIEF);
    });
    await until(`the focus on "${title}"`, async () => {
      if ((await fix.getAttribute('class')).includes('focused')) return true;
      await this.page.keyboard.press('ArrowDown');
    });
    await this.page.keyboard.press('Enter');
  }

  /** Switches the theme live: light, dark, high-contrast or high-contrast-light. */
  async setTheme(theme) {
    const { name, className } = THEMES[theme];
    await this.command('Preferences: Color Theme');
    await this.page.getByPlaceholder('Select Color Theme').fill(name);
    await this.page.locator('.quick-input-list .label-name').getByText(name, { exact: true }).first().click();
    await this.page.locator(`.monaco-workbench.${className}`).waitFor();
  }

  /** Saves a picture of the window as .vscode-test/screenshots/NAME.png. */
  async screenshot(name) {
    const folder = path.join(ROOT, '.vscode-test', 'screenshots');
    mkdirSync(folder, { recursive: true });
    await this.page.screenshot({ path: path.join(folder, `${name.replace(/[^\w-]+/g, '-')}.png`) });
  }

  #explorerItem(name) {
    return this.page.locator('.explorer-folders-view').getByRole('treeitem', { name, exact: true });
  }

  /** A menu or list does not refresh while open, and closes when an editor takes the focus, so it is opened again. */
  #retry(what, attempt) {
    return until(what, async () => {
      try {
        await attempt();
        return true;
      } catch (error) {
        if (error.name !== 'TimeoutError') throw error;
        await this.page.keyboard.press('Escape');
      }
    });
  }

  #watchForFaults() {
    const isOurs = (text = '') => text.includes('quantlabel.quantlabel-'); // The installed extension's folder.
    this.page.on('pageerror', (error) => {
      if (isOurs(error.stack)) this.faults.push(error.stack);
    });
    this.page.on('console', (message) => {
      if (message.type() !== 'error') return;
      const text = message.text();
      if (/Content Security Policy/i.test(text) || isOurs(text) || isOurs(message.location().url)) {
        this.faults.push(text);
      }
    });
  }
}
