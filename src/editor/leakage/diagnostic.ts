import * as vscode from 'vscode';
import type { Problem } from '../../leakage/catalogue';
import { linkToRule } from './rule-page';
import { locationOf, type Snapshot } from './snapshot';

export const SOURCE = 'Quant Label';

const SEVERITIES = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  information: vscode.DiagnosticSeverity.Information,
};

export function diagnosticOf(problem: Problem, snapshot: Snapshot | undefined): vscode.Diagnostic {
  const { place, message, severity, rule, related } = problem;
  const where = place.cell !== null && !snapshot ? `Cell ${place.cell + 1}, line ${place.start.line + 1}: ` : '';
  const diagnostic = new vscode.Diagnostic(locationOf(place, snapshot).range, where + message, SEVERITIES[severity]);
  diagnostic.source = SOURCE;
  diagnostic.code = { value: rule, target: linkToRule(rule) };
  const reachable = related.filter((each) => snapshot ?? each.place.cell === null);
  diagnostic.relatedInformation = reachable.map(
    (each) => new vscode.DiagnosticRelatedInformation(locationOf(each.place, snapshot), each.message),
  );
  return diagnostic;
}
