import assert from 'node:assert/strict';
import * as vscode from 'vscode';

describe('the extension', () => {
  it('registers every command that it contributes', async () => {
    const extension = vscode.extensions.getExtension('quantlabel.quantlabel');
    await extension.activate();
    const registered = await vscode.commands.getCommands();
    const contributed = (extension.packageJSON.contributes?.commands ?? []).map(({ command }) => command);
    assert.deepEqual(
      contributed.filter((command) => !registered.includes(command)),
      [],
    );
  });
});
