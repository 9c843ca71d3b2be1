import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { until } from '../../support/until';
import { useEditor } from '../support/editor';

const recipe = (options) => JSON.stringify({ formatVersion: 1, source: { path: 'synthetic-daily.csv' }, options });
const editor = useEditor({
  files: {
    'weekly.labels.json': recipe({ method: 'direction', horizon: 5 }),
    'wrong.labels.json': recipe({ horizon: 0 }),
    'blocked.labels.json': recipe({}),
    'blocked.csv': 'my own work\n',
  },
});

const read = (name) => readFileSync(editor.path(name), 'utf8');

test("the button in a recipe's editor runs it, and the log tells of it", async () => {
  await editor.openFile('weekly.labels.json');
  await editor.page.locator('.editor-actions').getByRole('button', { name: 'Run Recipe' }).click();
  await editor.notification('Saved weekly.csv and its recipe.').waitFor();
  expect(read('weekly.csv')).toMatch(/^Date,.*,label,/);

  // An editor that is still starting may not open its Output view at the first request.
  const line = editor.page.locator('.panel .view-line', { hasText: /3,074\slabels/ });
  await until('the labels in the log', async () => {
    await editor.command('Quant Label: Show Log');
    await editor.page.waitForTimeout(2000);
    return line.isVisible();
  });
});

test('a source that has changed since is pointed out', async () => {
  appendFileSync(editor.path('synthetic-daily.csv'), '2025-01-02,170,171,169,170,1000\n');
  await editor.explorerMenu('weekly.labels.json', 'Run Recipe');
  await editor.notification('The source has changed').waitFor();
  expect(read('weekly.csv')).toContain('2025-01-02');
});

test('a wrong option gets a message, and nothing is written', async () => {
  await editor.explorerMenu('wrong.labels.json', 'Run Recipe');
  await editor.notification(/horizon/i).waitFor();
  expect(existsSync(editor.path('wrong.csv'))).toBe(false);
});

test("a file that is not ours is replaced only with the user's consent", async () => {
  const answer = async (button) => {
    await editor.explorerMenu('blocked.labels.json', 'Run Recipe');
    await editor.page.locator('.monaco-dialog-box').getByRole('button', { name: button }).click();
    await editor.notification('Running blocked').waitFor({ state: 'hidden' });
  };
  await answer('Cancel');
  expect(read('blocked.csv')).toBe('my own work\n');
  await answer('Replace');
  await expect.poll(() => read('blocked.csv')).toMatch(/^Date,/);
});
