// Every run stages the README's picture, so that the steps keep working. `npm run screenshots` also keeps it.
import path from 'node:path';
import { expect, test } from 'vitest';
import { useEditor } from '../support/editor';
import { ROOT } from '../support/profile';

const editor = useEditor({
  theme: 'dark',
  viewport: { width: 1360, height: 860 },
  scale: 1.5,
  settings: { 'workbench.activityBar.location': 'hidden' },
});

test("the README's picture shows the panel on the synthetic sample", async () => {
  const { page } = editor;
  await editor.explorerMenu('synthetic-daily.csv', 'Label This File');
  const panel = await editor.webviewFrame();
  await editor.command('View: Close Primary Side Bar');

  const chart = panel.getByRole('application', { name: 'Price and labels' });
  await expect.poll(async () => (await chart.boundingBox()).width).toBeGreaterThan(900);
  const { width, height } = await chart.boundingBox();
  await chart.hover({ position: { x: width * 0.245, y: height * 0.5 } });
  await panel.getByText('touched the take-profit').waitFor();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1000); // For the pointer's crosshair to go.

  const folder = import.meta.env.MODE === 'screenshots' ? 'media' : '.vscode-test';
  await page.locator('.part.editor').screenshot({ path: path.join(ROOT, folder, 'screenshots', 'panel.png') });
});
