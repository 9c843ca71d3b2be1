import { expect, test } from 'vitest';
import { LEAKY_SCRIPT } from './samples';
import { applyFix, check } from './support';

const SPLIT = 'cv = TimeSeriesSplit(n_splits=5, gap=5)';
const script = (split) => LEAKY_SCRIPT.replace(SPLIT, split);

test.each([
  `${SPLIT}  # quantlabel: ignore[gap-below-horizon]`,
  `${SPLIT}  # noqa: E501 #QuantLabel:Ignore [shuffled-split, Gap-Below-Horizon] as agreed`,
  `${SPLIT}  # quantlabel: ignore`,
  `# quantlabel: ignore[gap-below-horizon]\n${SPLIT}`,
  `${SPLIT}\n\n# quantlabel: ignore-file[gap-below-horizon]`,
])('silenced: %s', async (split) => {
  expect(await check('a.py', script(split))).toEqual([]);
});

test.each([
  `${SPLIT}  # quantlabel: ignore[shuffled-split]`,
  `${SPLIT}  # quantlabel: ignore[shuffled-sp`,
  `x = 1  # quantlabel: ignore\n${SPLIT}`,
  `${SPLIT}\n# quantlabel: ignore`,
  `${SPLIT}  # quantlabel: ignore-file[shuffled-split]`,
])('not silenced: %s', async (split) => {
  expect(await check('a.py', script(split))).toHaveLength(1);
});

test.each([
  ['a.py', LEAKY_SCRIPT, `${SPLIT}  # quantlabel: ignore[gap-below-horizon]\n`],
  ['a.py', script(`${SPLIT}  # quantlabel: ignore[shuffled-split]`), 'ignore[shuffled-split, gap-below-horizon]\n'],
  ['a.py', script(`${SPLIT} \\\n  ; x = 1`), 'x = 1  # quantlabel'],
  ['a.py', script(`${SPLIT}; note = """a\nb"""`), 'b"""  # quantlabel'],
  ['a.yaml', 'label_horizon: 5\r\npurge: 1\r\n', 'purge: 1  # quantlabel: ignore[gap-below-horizon]\r\n'],
  ['a.jsonc', '{"label_horizon": 5,\n"purge": 1\n}', '"purge": 1  // quantlabel'],
])('the last fix writes a comment that holds (%#)', async (file, text, written) => {
  const [finding] = await check(file, text);
  const after = applyFix(text, finding.fixes.at(-1));
  expect(after).toContain(written);
  expect(await check(file, after)).toEqual([]);
});

test('no comment is offered in plain JSON', async () => {
  const [finding] = await check('a.json', '{"label_horizon": 5, "purge": 1}');
  expect(finding.fixes.map(({ title }) => title)).toEqual(['Set purge to 5']);
});
