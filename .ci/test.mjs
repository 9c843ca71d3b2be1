// Runs every check, also after one has failed, and ends with the count. Each static check counts as one test.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';

const REPORT = '.vscode-test/report.json';
const outcomes = { passed: [], failed: [], skipped: [] };

function succeeds(script) {
  return spawnSync(`npm run ${script}`, { shell: true, stdio: 'inherit' }).status === 0;
}

function runVitest(script) {
  rmSync(REPORT, { force: true });
  const succeeded = succeeds(`${script} -- --reporter=default --reporter=json --outputFile=${REPORT}`);
  const failedBefore = outcomes.failed.length;
  for (const file of existsSync(REPORT) ? JSON.parse(readFileSync(REPORT, 'utf8')).testResults : []) {
    for (const { status, fullName } of file.assertionResults) (outcomes[status] ?? outcomes.skipped).push(fullName);
    // A file can fail outside its tests: while it loads, or in a hook.
    if (file.status === 'failed' && file.assertionResults.every(({ status }) => status !== 'failed')) {
      outcomes.failed.push(file.name);
    }
  }
  if (!succeeded && outcomes.failed.length === failedBefore) outcomes.failed.push(`npm run ${script}`);
}

for (const script of ['lint', 'format:check', 'types', 'build']) {
  outcomes[succeeds(script) ? 'passed' : 'failed'].push(`npm run ${script}`);
}
runVitest('test:unit');
runVitest('test:packaged');

for (const name of outcomes.skipped) console.log(`Skipped: ${name}`);
for (const name of outcomes.failed) console.log(`Failed: ${name}`);
console.log(`${outcomes.passed.length} passed, ${outcomes.failed.length} failed`);
process.exitCode = outcomes.failed.length === 0 ? 0 : 1;
