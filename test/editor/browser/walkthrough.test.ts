// A new user's first minutes, in order: a clean profile, an empty folder that is not trusted, and only the walkthrough.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useEditor } from '../support/editor';

const editor = useEditor({ samples: false, restricted: true });

const step = (title) => editor.page.locator('.getting-started-step', { hasText: title }).first();

async function press(title, button) {
  await step(title).locator('.step-title').click();
  await step(title).locator('.monaco-button', { hasText: button }).click();
}

test('opens in Restricted Mode, with pictures that follow the theme', async () => {
  await editor.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
  await editor.command('Welcome: Open Walkthrough...');
  await editor.page.locator('.quick-input-list').getByText('Get Started with Quant Label').click();

  const ink = async () => {
    const picture = await editor.webviewFrame('svg text');
    return picture
      .locator('svg text')
      .first()
      .evaluate((text) => getComputedStyle(text).fill);
  };
  await expect.poll(ink).toBe('rgb(59, 59, 59)');
  await editor.setTheme('high-contrast');
  await expect.poll(ink).toBe('rgb(255, 255, 255)');
  await editor.setTheme('dark');
  await expect.poll(ink).toBe('rgb(204, 204, 204)');
  await editor.screenshot('walkthrough dark');
});

test('labels the sample, moves a barrier and saves', async () => {
  await press('Label the sample', 'Label the Sample');
  const panel = await editor.webviewFrame();
  const takeProfits = async () => {
    const row = panel.getByRole('table', { name: 'Classes' }).getByRole('row', { name: /take-profit/ });
    return Number((await row.getByRole('cell').nth(1).innerText()).replace(',', ''));
  };
  expect(await takeProfits()).toBe(1514);

  await press('Move a barrier', 'Show the Panel');
  // By the pointer, since the walkthrough may take the keyboard's focus back.
  const slider = panel.getByRole('slider', { name: 'Take-profit' });
  const { width, height } = await slider.boundingBox();
  await slider.click({ position: { x: 0.7 * width, y: height / 2 } });
  await expect.poll(takeProfits).toBeLessThan(1514);

  await press('Save the labels', 'Show the Panel');
  await panel.getByRole('button', { name: 'Save labels' }).click();
  await editor.notification('Saved synthetic-daily.triple-barrier.csv').waitFor();
});

test('warns in the script, and fixes it', async () => {
  const { page } = editor;
  await press('Catch a leak', 'Open the Script');
  await page.locator('.squiggly-warning').first().waitFor();

  await press('Fix it', 'Apply the Fix');
  await page.locator('.view-line', { hasText: /n_splits=5,\sgap=20/ }).waitFor();
  await expect.poll(() => page.locator('.squiggly-warning').count()).toBe(0);
});

test("leaves the user's folder alone", () => {
  expect(readdirSync(editor.path('.'))).toEqual([]);
});
