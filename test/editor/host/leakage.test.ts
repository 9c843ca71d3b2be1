import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import * as vscode from 'vscode';
import { LEAKY_NOTEBOOK, LEAKY_SCRIPT } from '../../leakage/samples';
import { until } from '../../support/until';
import { workspaceUri, writeFile } from '../support/workspace';

const IMPORTING = LEAKY_SCRIPT.replace('HORIZON = 20', 'from leak_constants import HORIZON');
const SHORT_PURGE = 'label_horizon: 20\npurge: 5\n';

const ours = (uri) => vscode.languages.getDiagnostics(uri).filter(({ source }) => source === 'Quant Label');
const warned = (uri, text) =>
  until(`"${text}" in ${uri.path}`, () => ours(uri).find(({ message }) => message.includes(text)));
const cleared = (uri) => until(`no finding in ${uri.path}`, () => ours(uri).length === 0);
const configure = (key, value) => vscode.workspace.getConfiguration('quantlabel.leakage').update(key, value, true);

async function open(name, text) {
  return (await vscode.window.showTextDocument(await writeFile(name, text), { preview: false })).document;
}

async function type(document, old, text) {
  const start = document.getText().indexOf(old);
  const edit = new vscode.WorkspaceEdit();
  edit.replace(
    document.uri,
    new vscode.Range(document.positionAt(start), document.positionAt(start + old.length)),
    text,
  );
  assert.ok(await vscode.workspace.applyEdit(edit));
}

async function fixesAt(uri, { range }) {
  const actions = await vscode.commands.executeCommand('vscode.executeCodeActionProvider', uri, range, 'quickfix');
  return actions.filter(({ edit }) => edit);
}

async function applyFix(uri, diagnostic, title) {
  const fix = await until(`the fix "${title}"`, async () =>
    (await fixesAt(uri, diagnostic)).find((each) => each.title.includes(title)),
  );
  assert.ok(await vscode.workspace.applyEdit(fix.edit));
}

describe('leakage', () => {
  afterEach(async () => {
    while (vscode.window.tabGroups.all.some(({ tabs }) => tabs.length > 0)) {
      await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    }
  });

  it('warns in a script, follows typing, and fixes the gap', async () => {
    const document = await open('leak_script.py', LEAKY_SCRIPT);
    const first = await warned(document.uri, '20 bars ahead but the gap is 5');
    assert.deepEqual(
      [first.range.start.line, first.severity, first.code.value],
      [7, vscode.DiagnosticSeverity.Warning, 'gap-below-horizon'],
    );
    assert.equal(first.relatedInformation[0].location.uri.toString(), document.uri.toString());

    await type(document, '= 20', '= 30');
    await applyFix(document.uri, await warned(document.uri, '30 bars ahead'), 'HORIZON');
    await cleared(document.uri);
    assert.match(document.getText(), /gap=HORIZON\)/);
  });

  it('silences a line, but never as the preferred fix', async () => {
    const document = await open('leak_silenced.py', LEAKY_SCRIPT);
    const diagnostic = await warned(document.uri, '20 bars');
    const silencing = await until('the fixes', async () =>
      (await fixesAt(document.uri, diagnostic)).find(({ title }) => title.startsWith('Ignore')),
    );
    assert.ok(!silencing.isPreferred);
    await vscode.workspace.applyEdit(silencing.edit);
    await cleared(document.uri);
  });

  it('checks an untitled script, and forgets it when it is closed', async () => {
    const document = await vscode.workspace.openTextDocument({ language: 'python', content: LEAKY_SCRIPT });
    await vscode.window.showTextDocument(document);
    await warned(document.uri, '20 bars');
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    await cleared(document.uri);
  });

  it('follows an imported file as it is created, changed, and edited without saving', async () => {
    const { uri } = await open('leak_importing.py', IMPORTING);
    const constants = await writeFile('leak_constants.py', 'HORIZON = 11\n');
    await warned(uri, '11 bars');
    await writeFile('leak_constants.py', 'HORIZON = 120\n');
    await warned(uri, '120 bars');
    await type((await vscode.window.showTextDocument(constants)).document, '120', '13');
    await warned(uri, '13 bars');
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    await warned(uri, '120 bars');
  });

  it('follows a recipe outside the workspace', async () => {
    const folder = mkdtempSync(path.join(tmpdir(), 'quantlabel-'));
    const saveRecipe = (lookAhead) =>
      writeFileSync(
        path.join(folder, 'bars.labels.json'),
        JSON.stringify({ formatVersion: 1, source: { path: 'a.csv' }, options: {}, lookAhead }),
      );
    try {
      const uri = vscode.Uri.file(path.join(folder, 'train.py'));
      writeFileSync(uri.fsPath, LEAKY_SCRIPT.replace(/df\["y"\] = .*\n/, '').replace('"y"', '"label"'));
      saveRecipe(8);
      await vscode.window.showTextDocument(uri);
      await warned(uri, '8 bars');
      // A new watcher takes a moment to start.
      await until('the new recipe', async () => {
        saveRecipe(9);
        await new Promise((done) => setTimeout(done, 500));
        return ours(uri).some(({ message }) => message.includes('9 bars'));
      });
    } finally {
      rmSync(folder, { recursive: true });
    }
  });

  it("checks a notebook's cells as one program", async () => {
    const notebook = await vscode.workspace.openNotebookDocument(await writeFile('leak_study.ipynb', LEAKY_NOTEBOOK));
    await vscode.window.showNotebookDocument(notebook);
    const [, labels, split] = notebook.getCells().map(({ document }) => document);
    const first = await warned(split.uri, '20 bars');
    assert.equal(first.range.start.line, 0);
    assert.equal(first.relatedInformation[0].location.uri.toString(), labels.uri.toString());

    const edit = new vscode.WorkspaceEdit();
    edit.set(notebook.uri, [vscode.NotebookEdit.deleteCells(new vscode.NotebookRange(0, 1))]);
    await vscode.workspace.applyEdit(edit);
    await type(labels, '= 20', '= 30');
    await applyFix(split.uri, await warned(split.uri, '30 bars'), 'HORIZON');
    await cleared(split.uri);
    assert.match(split.getText(), /gap=HORIZON\)/);
  });

  for (const [name, text] of [
    ['leak_config.yaml', SHORT_PURGE],
    ['leak_config.toml', 'label_horizon = 20\npurge = 5\n'],
    ['leak_config.json', '{"label_horizon": 20, "purge": 5}'],
  ]) {
    it(`warns in ${name}, and fixes it`, async () => {
      const document = await open(name, text);
      await applyFix(document.uri, await warned(document.uri, 'the gap is 5'), 'Set purge to 20');
      await cleared(document.uri);
      assert.equal(document.getText(), text.replace('5', '20'));
    });
  }

  it('follows the settings', async () => {
    const { uri } = await open('leak_settings.py', LEAKY_SCRIPT.replace(/df\["y"\] = .*\n/, ''));
    try {
      await configure('horizon', 12);
      await warned(uri, '12 bars');
      await configure('severity.gap-below-horizon', 'error');
      await until('an error', () => ours(uri)[0]?.severity === vscode.DiagnosticSeverity.Error);
      await configure('severity.gap-below-horizon', 'off');
      await cleared(uri);
    } finally {
      await configure('horizon', undefined);
      await configure('severity.gap-below-horizon', undefined);
    }
  });

  it('checks closed files of the workspace, and keeps their findings true', async () => {
    const files = { 'a.py': LEAKY_SCRIPT, 'b.ipynb': LEAKY_NOTEBOOK, 'c.yaml': SHORT_PURGE, 'broken.ipynb': '{' };
    const skipped = { 'venv/pyvenv.cfg': '', 'venv/a.py': LEAKY_SCRIPT };
    for (const [name, text] of Object.entries({ ...files, ...skipped })) await writeFile(`leak_closed/${name}`, text);
    const [script, notebook, config, foreign] = ['a.py', 'b.ipynb', 'c.yaml', 'venv/a.py'].map((name) =>
      workspaceUri(`leak_closed/${name}`),
    );

    await vscode.commands.executeCommand('quantlabel.checkWorkspace');
    assert.deepEqual(
      [script, notebook, config, foreign].map((uri) => ours(uri).length),
      [1, 1, 1, 0],
    );
    assert.match(ours(notebook)[0].message, /^Cell 3, line 1: Labels look 20/);

    await writeFile('leak_closed/a.py', LEAKY_SCRIPT.replace('= 20', '= 25'));
    await warned(script, '25 bars');
    await vscode.workspace.fs.delete(workspaceUri('leak_closed'), { recursive: true });
    for (const uri of [script, notebook, config]) await cleared(uri);
  });
});
