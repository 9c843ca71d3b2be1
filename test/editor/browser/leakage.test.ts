import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LEAKY_NOTEBOOK, LEAKY_SCRIPT } from '../../leakage/samples';
import { useEditor } from '../support/editor';

const editor = useEditor({
  restricted: true,
  samples: false,
  settings: { 'files.autoSave': 'afterDelay', 'security.workspace.trust.startupPrompt': 'never' },
  files: {
    'config.toml': 'label_horizon = 12\npurge = 5\n',
    'train.py': LEAKY_SCRIPT,
    'study.ipynb': LEAKY_NOTEBOOK.replace('= 20', '= 30'),
  },
});

const saved = (name) => expect.poll(() => readFileSync(editor.path(name), 'utf8'));

test('a config alone wakes the extension, in Restricted Mode', async () => {
  await editor.openFile('config.toml');
  await editor.page.locator('.squiggly-warning').waitFor();
  await editor.quickFix('12 bars ahead', 'Set purge to 12');
  await saved('config.toml').toContain('purge = 12');
});

test('a warning shows its numbers, its sources and its fixes', async () => {
  await editor.openFile('train.py');
  await editor.page.locator('.squiggly-warning').hover({ force: true });
  const hover = editor.page.locator('.monaco-hover', { hasText: 'the last 15 training labels overlap' });
  await hover.getByText('The horizon is set here').waitFor();
  await editor.screenshot('leakage-hover');
  await hover.getByText('Quick Fix').click();
  const fixes = editor.page.locator('.action-widget .monaco-list-row.action');
  await expect.poll(() => fixes.allInnerTexts()).toEqual(['Set gap=HORIZON', 'Ignore gap-below-horizon on this line']);
  await editor.screenshot('leakage-fixes');
  await editor.page.keyboard.press('Escape');
  await editor.command('View: Close Editor');
});

test('the workspace check lists closed files, and a script is fixed from there', async () => {
  await editor.command('Quant Label: Check Workspace for Leakage');
  await editor.notification('Checked 3 files: 2 warnings.').waitFor();
  await editor.screenshot('leakage-workspace');
  await editor.quickFix('20 bars ahead', 'HORIZON');
  await saved('train.py').toContain('gap=HORIZON');
});

test("a closed notebook's finding moves to its cell when it is opened", async () => {
  await (await editor.problems('Cell 3, line 1')).dblclick();
  await editor.page.locator('.notebookOverlay .squiggly-warning').waitFor();
  const rows = await editor.problems('Labels look 30 bars ahead');
  await expect.poll(() => rows.allInnerTexts()).toEqual([expect.not.stringContaining('Cell 3')]);
  await editor.screenshot('leakage-notebook');
});

test("the rule's name opens its section of the manual", async () => {
  await (await editor.problems('Labels look 30 bars ahead')).getByText('gap-below-horizon').click();
  const page = await editor.webviewFrame('#gap-below-horizon');
  const isInView = (heading) => heading.getBoundingClientRect().top < innerHeight / 2;
  await expect.poll(() => page.locator('#gap-below-horizon').evaluate(isInView)).toBe(true);
  await editor.screenshot('leakage-rule');
});

test('a long workspace check can be cancelled', async () => {
  mkdirSync(editor.path('many'));
  const script = LEAKY_SCRIPT.replace('gap=5', 'gap=20').repeat(100);
  for (let count = 0; count < 3000; count++) writeFileSync(editor.path(`many/${count}.py`), script);
  await editor.command('Quant Label: Check Workspace for Leakage');
  await editor.notification('Checking for leakage: many').getByRole('button', { name: 'Cancel' }).click();
  await expect.poll(() => editor.notification('Cancelled. Checked').count()).toBe(1);
});
