import { expect, test } from 'vitest';
import { applyFix, check, textAt } from '../support';

/** Each row: a title, the text, what is underlined, what the finding holds, and what its first fix writes. */
export function testLeaks(file, rows) {
  test.each(rows)('leaks: %s', async (_title, text, underlined, expected, fixed) => {
    for (const each of [text, text.replaceAll('\n', '\r\n')]) {
      const found = await check(file, each);
      expect(found).toMatchObject([{ rule: 'gap-below-horizon', severity: 'warning', ...expected }]);
      expect(textAt(each, found[0].place)).toBe(underlined);
      if (!fixed) continue;
      const after = applyFix(each, found[0].fixes[0]);
      expect(after).toContain(fixed);
      expect(await check(file, after)).toEqual([]);
    }
  });
}

export function testSilence(file, rows) {
  test.each(rows)('is silent: %s', async (_title, text) => {
    expect(await check(file, text)).toEqual([]);
  });
}
