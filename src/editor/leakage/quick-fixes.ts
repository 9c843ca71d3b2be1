import * as vscode from 'vscode';
import type { Problem } from '../../leakage/catalogue';
import { diagnosticOf, SOURCE } from './diagnostic';
import type { LiveChecks } from './live-checks';
import { locationOf, type Snapshot, subjectOf } from './snapshot';

const SELECTOR = [
  { language: 'python' },
  { language: 'json' },
  { language: 'jsonc' },
  { language: 'yaml' },
  { language: 'toml' },
  { pattern: '**/*.{yaml,yml,toml}' },
];

export function registerQuickFixes(checks: LiveChecks): vscode.Disposable {
  const provider: vscode.CodeActionProvider = {
    async provideCodeActions(document, _range, context) {
      const shown = context.diagnostics.filter(({ source }) => source === SOURCE);
      if (shown.length === 0) return [];
      const { problems, snapshot } = await checks.current(subjectOf(document));
      return problems.flatMap((problem) => {
        const { uri, range } = locationOf(problem.place, snapshot);
        const asked = uri.toString() === document.uri.toString() && shown.some((each) => each.range.isEqual(range));
        return asked ? actionsFor(problem, snapshot) : [];
      });
    },
  };
  return vscode.languages.registerCodeActionsProvider(SELECTOR, provider, {
    providedCodeActionKinds: [vscode.CodeActionKind.QuickFix],
  });
}

function actionsFor(problem: Problem, snapshot: Snapshot | undefined): vscode.CodeAction[] {
  return problem.fixes.map(({ title, edits }, index) => {
    const action = new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix);
    action.diagnostics = [diagnosticOf(problem, snapshot)];
    // Auto Fix applies the preferred action unasked, so it must never be the one that only hides the leak.
    action.isPreferred = index === 0 && !edits.some(({ text }) => text.includes(problem.rule));
    action.edit = new vscode.WorkspaceEdit();
    for (const { place, text } of edits) {
      const { uri, range } = locationOf(place, snapshot);
      action.edit.replace(uri, range, text);
    }
    return action;
  });
}
