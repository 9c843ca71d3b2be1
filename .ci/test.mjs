// Runs every check, also after one has failed, and ends with the count. Each static check counts as one test.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';

const REPORT = '.vscode-test/report.json';
const outcomes = { passed: [], failed: [], skipped: [] };

function succeeds(script) {
  return spawnSync(`npm run ${script}`, { shell: true, stdio: 'inherit' }).status === 0;
}

function runVitest(script, only = []) {
  rmSync(REPORT, { force: true });
  const filters = only.map((file) => `"${file}"`).join(' ');
  const succeeded = succeeds(`${script} -- ${filters} --reporter=default --reporter=json --outputFile=${REPORT}`);
  const files = existsSync(REPORT) ? JSON.parse(readFileSync(REPORT, 'utf8')).testResults : [];
  if (!succeeded && !files.some(hasFailed)) outcomes.failed.push(`npm run ${script}`);
  return files;
}

function hasFailed({ status }) {
  return status === 'failed';
}

function count(files) {
  for (const file of files) {
    for (const { status, fullName } of file.assertionResults) (outcomes[status] ?? outcomes.skipped).push(fullName);
    // A file can fail outside its tests: while it loads, or in a hook.
    if (hasFailed(file) && !file.assertionResults.some(hasFailed)) outcomes.failed.push(file.name);
  }
}

for (const script of ['lint', 'format:check', 'types', 'build']) {
  outcomes[succeeds(script) ? 'passed' : 'failed'].push(`npm run ${script}`);
}
count(runVitest('test:unit'));

// The editor now and then moves the focus in the middle of a step. A file's tests share one editor, so it runs again whole.
const packaged = runVitest('test:packaged');
const again = packaged.filter((file) => hasFailed(file) && file.name.includes('/editor/')).map(({ name }) => name);
count(packaged.filter(({ name }) => !again.includes(name)));
if (again.length > 0) count(runVitest('test:packaged', again));

for (const name of again) console.log(`Failed once, and was run again: ${name}`);
for (const name of outcomes.skipped) console.log(`Skipped: ${name}`);
for (const name of outcomes.failed) console.log(`Failed: ${name}`);
console.log(`${outcomes.passed.length} passed, ${outcomes.failed.length} failed`);
process.exitCode = outcomes.failed.length === 0 ? 0 : 1;
