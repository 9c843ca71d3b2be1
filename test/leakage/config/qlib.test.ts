import { expect, test } from 'vitest';
import { reachOfExpression } from '../../../src/leakage/config/qlib-expression';
import { check, textAt } from '../support';
import { testLeaks, testSilence } from './cases';

const SIX = 'label: ["Ref($close, -6) / Ref($close, -1) - 1"]';
const TOUCHING = ['train: [2012-01-01, 2019-12-31]', 'test: [2020-01-01, 2022-12-31]'];

const workflow = ({ handler = 'Alpha158', module = 'qlib.contrib.data.handler', kwargs = [], segments = TOUCHING }) => `
cut: &cut 2019-12-31
handler_config: &handler_config
  instruments: csi300
  ${kwargs.join('\n  ')}
task:
  dataset:
    class: DatasetH
    kwargs:
      handler:
        class: ${handler}
        module_path: ${module}
        kwargs: *handler_config
      segments:
        ${segments.join('\n        ')}
`;
const loader = (feature, label) =>
  `data_loader: {kwargs: {config: {feature: [["${feature}"], [F]], label: [["${label}"], [L]]}}}`;

test.each([
  ['Ref($close, -2)/Ref($close, -1) - 1', 2],
  ['Mean(Ref($close, -5), 5) / $close', 5],
  ['Ref(Max($high, 10), -10) / Ref($open,-1)', 10],
  ['Ref(Ref($close, -1) / ($close + 1e-12), -5)', 6],
  ['Ref(Ref($close, 3), -5)', 2],
  ['Greater($close, -5) + Ref($close, 5)', 0],
  ['Ref($close, -3))', 3],
])('%s reads %i bars ahead', (expression, bars) => {
  expect(reachOfExpression(expression)).toBe(bars);
});

testLeaks('workflow.yaml', [
  ['a label of its own', workflow({ kwargs: [SIX] }), TOUCHING[0], { horizon: 6, gap: 0 }, '[2012-01-01, 2019-12-19]'],
  ["Alpha158's label", workflow({}), TOUCHING[0], { horizon: 2, gap: 0 }, '2019-12-25'],
  [
    "a data loader's label",
    workflow({ handler: 'DataHandlerLP', kwargs: [loader('$close', 'Ref($close, -10)')] }),
    TOUCHING[0],
    { horizon: 10 },
  ],
  [
    'a weekend and New Year are no gap',
    workflow({ kwargs: [SIX], segments: ['train: ["2012-01-01", "2020-12-30"]', 'valid: [2021-01-04, 2022-12-31]'] }),
    'train: ["2012-01-01", "2020-12-30"]',
    { horizon: 6, gap: 1 },
    '"2020-12-21"]',
  ],
  [
    'an aliased date',
    workflow({ segments: ['train: [2012-01-01, *cut]', TOUCHING[1]] }),
    'train: [2012-01-01, *cut]',
    {},
    ', 2019-12-25]',
  ],
  [
    'validation against test',
    workflow({ segments: ['train: [2012-01-01, 2017-11-30]', 'valid: [2018-01-01, 2019-12-31]', TOUCHING[1]] }),
    'valid: [2018-01-01, 2019-12-31]',
    { gap: 0 },
    '2019-12-25',
  ],
  [
    'minute bars',
    workflow({
      kwargs: [SIX, 'freq: 1min'],
      segments: ['train: [2020-09-15, "2020-11-16 11:00:00"]', 'test: ["2020-11-16 11:03:00", 2021-01-18]'],
    }),
    'train: [2020-09-15, "2020-11-16 11:00:00"]',
    { horizon: 6, gap: 2 },
    '"2020-11-10 11:00:00"',
  ],
  ['a stated horizon', `# quantlabel: horizon=7${workflow({ handler: 'Mine' })}`, TOUCHING[0], { horizon: 7 }],
]);

testSilence('workflow.yaml', [
  [
    'segments far enough apart',
    workflow({ kwargs: [SIX], segments: ['train: [2012-01-01, 2019-12-23]', TOUCHING[1]] }),
  ],
  ['an unknown handler', workflow({ handler: 'Mine' })],
  ["somebody's own Alpha158", workflow({ module: 'handlers.py' })],
  ['a label that is no expression', workflow({ kwargs: ['label: [LABEL5]'] })],
  ['templated dates', workflow({ segments: ['train: [2012-01-01, "{{ end }}"]', TOUCHING[1]] })],
  [
    'a day between minute bars',
    workflow({ kwargs: [SIX, 'freq: 1min'], segments: ['train: [2019-01-01, 2019-12-30]', TOUCHING[1]] }),
  ],
  [
    'validation on the test period',
    workflow({ segments: ['train: [2012-01-01, 2019-06-30]', 'valid: [2020-01-01, 2022-12-31]', TOUCHING[1]] }),
  ],
]);

test("the settings' horizon serves only where the config shows none", async () => {
  expect(await check('a.yaml', workflow({ handler: 'Mine' }), { horizon: 9 })).toMatchObject([{ horizon: 9 }]);
  expect(await check('a.yaml', workflow({ kwargs: [SIX] }), { horizon: 9 })).toMatchObject([{ horizon: 6 }]);
});

test('a feature that reads ahead is found, and the label is linked', async () => {
  const text = workflow({ kwargs: [loader('Ref($open, -1)', 'Ref($close, -3)')] });
  const [feature, gap] = await check('a.yaml', text);
  expect([feature.rule, textAt(text, feature.place)]).toEqual(['future-in-features', '"Ref($open, -1)"']);
  expect(textAt(text, gap.related[0].place)).toBe('"Ref($close, -3)"');
});
