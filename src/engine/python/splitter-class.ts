import type { CvOptions } from '../../core/folds/cv-options';
import { call, lines } from './source-text';

/** A splitter for scikit-learn with the folds of `Splitter`. It has only the code that these options need. */
export function splitterClass(cv: CvOptions): string {
  const settings = Object.keys(settingsOf(cv));
  const combinatorial = cv.scheme === 'combinatorial';
  return lines(
    'class PurgedSplit:',
    '    """Splits by time, and drops each training label that overlaps a test fold."""',
    '',
    `    def __init__(self, start, stop, ${settings.join(', ')}):`,
    '        self.start, self.stop = np.asarray(start), np.asarray(stop)',
    `        ${settings.map((name) => `self.${name}`).join(', ')} = ${settings.join(', ')}`,
    '',
    '    def get_n_splits(self, X=None, y=None, groups=None):',
    `        return ${combinatorial ? 'comb(self.folds, self.test_groups)' : 'self.folds'}`,
    '',
    '    def split(self, X, y=None, groups=None):',
    '        start, stop, times = self.start, self.stop, np.unique(self.start)',
    '        if len(X) != len(start):',
    '            raise ValueError("X must have the rows that this splitter was made from.")',
    ...splitLoop(cv).map((line) => `        ${line}`),
  );
}

export function splitterImports({ scheme }: CvOptions): string | null {
  return scheme === 'combinatorial' ? 'from itertools import combinations\nfrom math import comb\n' : null;
}

export function newSplitter(cv: CvOptions, start: string, stop: string): string {
  const settings = Object.entries(settingsOf(cv)).map(([name, value]) => `${name}=${value}`);
  return call('cv = PurgedSplit', start, stop, ...settings);
}

function settingsOf({ scheme, folds, testGroups, embargo, gap }: CvOptions): Record<string, number> {
  return {
    folds,
    ...(scheme === 'combinatorial' && { test_groups: testGroups }),
    ...(scheme !== 'walk-forward' && { embargo }),
    ...(!!gap && { gap }),
  };
}

function splitLoop({ scheme, gap }: CvOptions): string[] {
  const inside = '(start >= fold[0]) & (start <= fold[-1])';
  const before = gap ? '(stop < fold[0]) & (start < fold[0] - self.gap)' : 'stop < fold[0]';
  const after = (tested: string) => {
    const embargoed = `stop[${tested}].max() + self.embargo`;
    return `start > ${gap ? `max(${embargoed}, fold[-1] + self.gap)` : embargoed}`;
  };
  const give = '    yield np.flatnonzero(train), np.flatnonzero(test)';
  switch (scheme) {
    case 'walk-forward':
      return [
        'size = len(times) // (self.folds + 1)',
        'for fold in np.split(times[-self.folds * size :], self.folds):',
        `    test = ${inside}`,
        `    train = ${before}`,
        give,
      ];
    case 'purged-kfold':
      return [
        'for fold in np.array_split(times, self.folds):',
        `    test = ${inside}`,
        `    before = ${before}`,
        `    train = before | (${after('test')})`,
        give,
      ];
    case 'combinatorial':
      return [
        'for tested in combinations(np.array_split(times, self.folds), self.test_groups):',
        '    train, test = np.ones(len(start), bool), np.zeros(len(start), bool)',
        '    for fold in tested:',
        `        inside = ${inside}`,
        `        before = ${before}`,
        `        train &= before | (${after('inside')})`,
        '        test |= inside',
        give,
      ];
  }
}
