// The installed VSIX in a clean profile, from a right-click to a fixed leak.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useEditor } from '../support/editor';

const editor = useEditor();

test('a file is labelled and saved, and the script that trains on it gets the gap that those labels need', async () => {
  await editor.explorerMenu('synthetic-daily.csv', 'Label This File');
  const panel = await editor.webviewFrame();
  for (const [name, value] of Object.entries({ 'Take-profit': '3', Horizon: '30' })) {
    await panel.getByRole('textbox', { name }).fill(value);
    await panel.getByRole('textbox', { name }).press('Enter');
  }
  await panel.getByRole('tabpanel').getByText('30 bars').first().waitFor();
  await panel.getByRole('button', { name: 'Save labels' }).click();
  await editor.notification('Saved').waitFor();
  const recipe = JSON.parse(readFileSync(editor.path('synthetic-daily.triple-barrier.labels.json'), 'utf8'));
  expect(recipe).toMatchObject({ options: { takeProfit: '3atr' }, lookAhead: 30 });

  await editor.openFile('train.py');
  await editor.quickFix('30 bars', 'gap=30');
  await editor.page.locator('.view-line', { hasText: 'gap=30' }).waitFor();
  await editor.command('File: Save');
  await expect.poll(() => readFileSync(editor.path('train.py'), 'utf8')).toContain('(n_splits=5, gap=30)');
  await expect.poll(() => editor.page.locator('.squiggly-warning').count()).toBe(0);
});

test('the walkthrough shows its warning also to a user who skipped saving', async () => {
  await editor.command('View: Close All Editors');
  await editor.command('Quant Label: Open the Leaky Sample Script');
  await (await editor.problems('20 bars')).first().waitFor();
});

test('the harness notices a CSP violation and an uncaught error in the panel', async () => {
  await editor.explorerMenu('synthetic-daily.csv', 'Label This File');
  const panel = await editor.webviewFrame();
  await panel.evaluate(() => {
    document.body.setAttribute('style', 'color: red');
    const { nonce, src } = document.querySelector('script[src]');
    const textContent = `throw new Error('planted');\n//# sourceURL=${src}`;
    document.body.append(Object.assign(document.createElement('script'), { nonce, textContent }));
  });
  await expect.poll(() => editor.faults.join()).toMatch(/Content Security Policy[^]*planted/);
  editor.faults.length = 0;
});
