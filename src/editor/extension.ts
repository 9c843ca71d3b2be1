import * as vscode from 'vscode';
import { registerLeakage } from './leakage/register';

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel('Quant Label', { log: true });
  context.subscriptions.push(log);
  registerLeakage(context, log);
}
