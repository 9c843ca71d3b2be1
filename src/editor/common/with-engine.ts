import * as vscode from 'vscode';
import { Engine, isCancelled } from '../../engine/service/engine';
import { plainText } from './plain-text';

export type Reporter = vscode.Progress<{ message?: string; increment?: number }>;

/** Lends `work` a worker, under a notification that can cancel it. Undefined where the user did. */
export async function withEngine<T>(
  title: string,
  work: (engine: Engine, progress: Reporter) => Promise<T>,
): Promise<T | undefined> {
  const engine = new Engine();
  const options = { title: plainText(title), location: vscode.ProgressLocation.Notification, cancellable: true };
  try {
    return await vscode.window.withProgress(options, (progress, token) => {
      token.onCancellationRequested(() => engine.close());
      return work(engine, progress);
    });
  } catch (error) {
    if (isCancelled(error)) return undefined;
    throw error;
  } finally {
    engine.close();
  }
}
