import * as vscode from 'vscode';
import type { InputError } from '../../core/input-error';
import { plainText } from '../common/plain-text';

/** Files that are ambiguous in the same way are asked about once. */
export class Answers {
  private readonly given = new Map<string, string | undefined>();

  /** Throws `question` if it has no choices, or the user makes none. */
  async settle(question: InputError): Promise<string> {
    const { option, choices, message } = question;
    if (!choices) throw question;
    const key = JSON.stringify([option, choices.map(({ value }) => value)]);
    if (!this.given.has(key)) {
      const items = choices.map(({ value, meaning }) => ({ label: plainText(meaning), value }));
      const title = 'Your answer also holds for the other files that raise this question';
      const picked = await vscode.window.showQuickPick(items, { title, placeHolder: message, ignoreFocusOut: true });
      this.given.set(key, picked?.value);
    }
    const answer = this.given.get(key);
    if (answer === undefined) throw question;
    return answer;
  }
}
