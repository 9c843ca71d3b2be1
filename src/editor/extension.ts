import * as vscode from 'vscode';
import { registerLeakage } from './leakage/register';
import { registerPanel } from './panel/register';

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel('Quant Label', { log: true });
  context.subscriptions.push(log);
  registerLeakage(context, log);
  registerPanel(context, log);
}
