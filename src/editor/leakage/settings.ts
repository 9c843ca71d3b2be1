import * as vscode from 'vscode';
import { type CheckSettings, LEVELS, RULE_IDS } from '../../leakage/catalogue';

export const SECTION = 'quantlabel.leakage';

/** A value that the setting's schema does not allow counts as unset. */
export function settingsFor(uri: vscode.Uri): CheckSettings {
  const section = vscode.workspace.getConfiguration(SECTION, uri);
  const levelOf = (rule: string) => LEVELS.find((level) => level === section.get(`severity.${rule}`));
  const horizon = section.get<number>('horizon') ?? 0;
  return {
    levels: Object.fromEntries(RULE_IDS.map((rule) => [rule, levelOf(rule)])),
    horizon: Number.isInteger(horizon) && horizon > 0 ? horizon : undefined,
  };
}
