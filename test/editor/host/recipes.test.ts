import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { until } from '../../support/until';
import { readFile, writeFile } from '../support/workspace';

const PRICES = 'Date,Close\n2024-01-01,10\n2024-01-02,11\n2024-01-03,9\n2024-01-04,12\n';

async function openRecipe(name, options) {
  await writeFile(`${name}.csv`, PRICES);
  const recipe = { formatVersion: 1, source: { path: `${name}.csv` }, options };
  return vscode.window.showTextDocument(await writeFile(`${name}.out.labels.json`, JSON.stringify(recipe)));
}

async function labelsOf(name) {
  const rows = (await readFile(`${name}.out.csv`)).trimEnd().split('\n');
  return rows.slice(1).map((row) => row.split(',')[2]);
}

const positionOf = (document, text) => document.positionAt(document.getText().indexOf(text));

describe('a recipe', () => {
  afterEach(() => vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor'));

  it('runs from its editor, with its unsaved edits', async () => {
    const editor = await openRecipe('edited', { method: 'direction', horizon: 1 });
    await vscode.commands.executeCommand('quantlabel.runRecipe');
    assert.deepEqual(await labelsOf('edited'), ['1', '-1', '1', '']);

    const { document } = editor;
    await until('the editor to show the completed recipe', () => document.getText().includes('"lookAhead": 1'));
    const line = document.lineAt(positionOf(document, '"horizon"'));
    await editor.edit((edit) => edit.replace(line.range, line.text.replace('1', '2')));
    await vscode.commands.executeCommand('quantlabel.runRecipe');
    assert.deepEqual(await labelsOf('edited'), ['-1', '1', '', '']);
  });

  it('is validated against the options of its method', async () => {
    const { document } = await openRecipe('wrong', { method: 'direction', takeProfit: '1%' });
    const problem = await until('a problem', () => vscode.languages.getDiagnostics(document.uri)[0]);
    assert.match(problem.message, /takeProfit is not allowed/);
  });

  it('completes the names of options', async () => {
    const { document } = await openRecipe('completed', { method: 'trend-scanning' });
    const place = positionOf(document, '"method"');
    const labels = await until('completions from the schema', async () => {
      const { items } = await vscode.commands.executeCommand(
        'vscode.executeCompletionItemProvider',
        document.uri,
        place,
      );
      const properties = items.filter(({ kind }) => kind === vscode.CompletionItemKind.Property);
      return properties.length > 0 && properties.map(({ label }) => label);
    });
    assert.ok(labels.includes('minHorizon'), String(labels));
    assert.ok(!labels.includes('stopLoss'), String(labels));
  });
});
