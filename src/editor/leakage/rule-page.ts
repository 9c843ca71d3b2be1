import * as vscode from 'vscode';
import { RULES_PAGE } from '../../leakage/catalogue';

const COMMAND = 'quantlabel.explainRule';

/** A link to the file itself would open its Markdown source, at the top. */
export function linkToRule(rule: string): vscode.Uri {
  return vscode.Uri.from({ scheme: 'command', path: COMMAND, query: JSON.stringify([rule]) });
}

export function registerRulePage(extension: vscode.Uri): vscode.Disposable {
  return vscode.commands.registerCommand(COMMAND, (rule: string) => {
    const section = vscode.Uri.joinPath(extension, RULES_PAGE).with({ fragment: rule });
    return vscode.commands.executeCommand('markdown.showPreviewToSide', section);
  });
}
