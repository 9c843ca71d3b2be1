import { describe, expect, test } from 'vitest';
import { folderWith, quantlabel } from '../support/cli';
import { LEAKY_NOTEBOOK, LEAKY_SCRIPT, notebookOf } from './samples';

const MESSAGE = expect.stringMatching(/^Labels look 20 bars ahead but the gap is 5/);
const NOTEBOOK_LINE = LEAKY_NOTEBOOK.split('\n').findIndex((line) => line.includes('gap=5')) + 1;
const MILD = 'label_horizon: 1\npurge: 0\n';

const check = (files, ...args) => quantlabel(['check', ...args], { cwd: folderWith(files) });
const listed = (files, ...args) => JSON.parse(check(files, '--format', 'json', ...args).stdout);

test('text names the place, the rule and where the horizon comes from', () => {
  const { stdout, status } = check({ 'src/a.py': LEAKY_SCRIPT, 'b.py': '' });
  expect(stdout).toMatch(
    /^src\/a\.py:8:\d+: warning: Labels look 20 .* \[gap-below-horizon\]\n {2}src\/a\.py:\d+:\d+: /,
  );
  expect(stdout).toMatch(/\nChecked 2 files: 1 warning\n$/);
  expect(status).toBe(1);
});

test('JSON counts lines from 1 and cells from 0, and lists a file once', () => {
  const finding = { rule: 'gap-below-horizon', severity: 'warning', horizon: 20, gap: 5, message: MESSAGE };
  expect(listed({ 'a.py': `\uFEFF${LEAKY_SCRIPT}`, 'b.ipynb': LEAKY_NOTEBOOK }, '.', 'a.py')).toEqual([
    { ...finding, file: 'a.py', line: 8, cell: null },
    { ...finding, file: 'b.ipynb', line: 1, cell: 2 },
  ]);
});

test('SARIF points into the files, and reports what could not be checked', () => {
  const files = { 'a #1.yaml': 'label_horizon: 20\npurge: 5', 'b.ipynb': LEAKY_NOTEBOOK, 'c.ipynb': '{' };
  const { version, runs } = JSON.parse(check(files, '--format', 'sarif').stdout);
  const [{ results, tool, invocations }] = runs;
  expect(version).toBe('2.1.0');
  expect(results.map(({ locations }) => locations[0].physicalLocation)).toEqual([
    { artifactLocation: { uri: 'a%20%231.yaml' }, region: { startLine: 2, startColumn: 1, endLine: 2, endColumn: 9 } },
    { artifactLocation: { uri: 'b.ipynb' }, region: { startLine: NOTEBOOK_LINE, endLine: NOTEBOOK_LINE } },
  ]);
  expect(results[0]).toMatchObject({ level: 'warning', message: { text: MESSAGE }, relatedLocations: [{ id: 0 }] });
  expect(tool.driver.rules[results[0].ruleIndex].id).toBe(results[0].ruleId);
  expect(invocations).toMatchObject([{ executionSuccessful: false, toolExecutionNotifications: [{ level: 'error' }] }]);
});

test('GitHub annotations stay on one line, whatever the file is called', () => {
  const lines = check({ 'a,5%\n::error::.yaml': MILD, 'b.ipynb': LEAKY_NOTEBOOK }, '--format', 'github').stdout.split(
    '\n',
  );
  expect(lines[0]).toMatch(
    /^::notice file=a%2C5%25%0A%3A%3Aerror%3A%3A\.yaml,line=2,endLine=2,col=1,endColumn=9,title=gap-below-horizon::Labels/,
  );
  expect(lines[1]).toContain(`::warning file=b.ipynb,line=${NOTEBOOK_LINE},`);
  expect(lines.slice(2)).toEqual(['Checked 2 files: 1 warning, 1 note', '']);
});

describe('severities', () => {
  test.each([
    ['error', 1, ['error', 'information']],
    ['information', 0, ['information', 'information']],
    ['off', 0, []],
  ])('%s exits with %i', (level, code, severities) => {
    const files = { 'a.py': LEAKY_SCRIPT, 'b.yaml': MILD };
    const { stdout, status } = check(files, '--format', 'json', '--severity', `gap-below-horizon=${level}`);
    expect([status, JSON.parse(stdout).map(({ severity }) => severity)]).toEqual([code, severities]);
  });
});

test('--horizon stands in for a horizon that the code does not show', () => {
  const files = { 'a.py': LEAKY_SCRIPT.replace(/df\["y"\] = .*\n/, '') };
  expect(listed(files)).toEqual([]);
  expect(listed(files, '--horizon', '12')).toMatchObject([{ horizon: 12, gap: 5 }]);
});

describe('notebooks', () => {
  test('a 50 MB output is passed over', () => {
    const text = LEAKY_NOTEBOOK.replace('"outputs": []', `"outputs": [{"text": "${'x'.repeat(50e6)}"}]`);
    expect(listed({ 'a.ipynb': text })).toMatchObject([{ cell: 2 }]);
  });

  test('an empty one, and one in another language, have nothing to check', () => {
    const files = { 'a.ipynb': '', 'b.ipynb': notebookOf(), 'c.ipynb': LEAKY_NOTEBOOK.replace('"python"', '"julia"') };
    expect(check(files)).toMatchObject({ status: 0, stdout: 'Checked 3 files: no leaks found\n' });
  });
});

describe('bad input', () => {
  test.each([
    ['a.ipynb', LEAKY_NOTEBOOK.slice(0, 99), 'It is not a valid notebook'],
    ['a.ipynb', `<<<<<<< HEAD\n${LEAKY_NOTEBOOK}`, 'merge conflict'],
    ['a.ipynb', '{"worksheets": []}', 'not a notebook of format 4'],
    ['a.toml', 'horizon = = 5\npurge = 1', 'not valid TOML'],
    ['a.py', '#'.repeat(5e6 + 1), 'over 5 MB'],
    ['a.csv', '', 'Only .py'],
  ])('%s is refused, and the rest is checked (%#)', (name, text, cause) => {
    const { stdout, stderr, status } = check({ [name]: text, 'b.py': LEAKY_SCRIPT }, name, 'b.py');
    expect(stderr).toMatch(new RegExp(`^quantlabel: ${name}: .*${cause}.*\n$`));
    expect(stdout).toContain('Checked 1 file: 1 warning; 1 file could not be checked');
    expect(status).toBe(2);
  });

  test.each([
    [['missing'], 'missing: Cannot read it: there is no such file'],
    [['--horizon', '0'], 'whole number of bars'],
    [['--severity', 'gap=off'], 'The rules are gap-below-horizon'],
    [['--severity', 'shuffled-split'], 'one of error, warning'],
    [['--format', 'xml'], 'text, json, sarif, github'],
  ])('%j', (args, cause) => {
    expect(check({}, ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });
});
