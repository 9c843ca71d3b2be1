// Every run stages the README's picture, so that the steps keep working. `npm run screenshots` also keeps it.
import path from 'node:path';
import { expect, test } from 'vitest';
import { until } from '../../support/until';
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
  let x = width * 0.12;
  await until('an event that touches its take-profit', async () => {
    await chart.hover({ position: { x: (x += 4), y: height / 2 } });
    await page.waitForTimeout(300);
    return panel.getByText('touched the take-profit').isVisible();
  });
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1000); // For the pointer's crosshair to go.

  const folder = process.env.npm_lifecycle_event === 'screenshots' ? 'media' : '.vscode-test';
  await page.locator('.part.editor').screenshot({ path: path.join(ROOT, folder, 'screenshots', 'panel.png') });
});
