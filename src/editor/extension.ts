import * as vscode from 'vscode';
import { registerLeakage } from './leakage/register';
import { registerPanel } from './panel/register';
import { registerRecipes } from './recipes/register';
import { registerScoring } from './scoring/register';
import { registerTraining } from './training/register';
import { registerWalkthrough } from './walkthrough/register';

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel('Quant Label', { log: true });
  context.subscriptions.push(
    log,
    vscode.commands.registerCommand('quantlabel.showLog', () => log.show()),
  );
  registerLeakage(context, log);
  const panels = registerPanel(context, log);
  registerTraining(context, panels);
  registerScoring(context, log);
  registerRecipes(context, log);
  registerWalkthrough(context, panels);
}
