// VS Code reads commands and settings only from package.json, so those of methods and rules are written into it.
import { readFile, writeFile } from 'node:fs/promises';

const METHOD_MENU = 'quantlabel.labelWith';
const RULE_SETTING = 'quantlabel.leakage.severity';

export async function updateManifest(methods, { RULES, LEVELS }) {
  const before = await readFile('package.json', 'utf8');
  const manifest = JSON.parse(before);
  const { contributes } = manifest;

  const commands = methods.map(({ name, title }) => {
    const shortTitle = title.replace(/\b\w/g, (letter) => letter.toUpperCase());
    return {
      command: `${METHOD_MENU}.${name}`,
      title: `Label with ${shortTitle}`,
      shortTitle,
      category: 'Quant Label',
    };
  });
  const otherCommands = contributes.commands.filter(({ command }) => !command.startsWith(METHOD_MENU));
  contributes.commands = [...otherCommands, ...commands];
  contributes.menus[METHOD_MENU] = commands.map(({ command }, index) => ({ command, group: `methods@${index + 1}` }));

  const settings = RULES.map(({ id, severity, summary }) => [
    `${RULE_SETTING}.${id}`,
    { type: 'string', enum: LEVELS, default: severity, scope: 'resource', description: summary },
  ]);
  const otherSettings = Object.entries(contributes.configuration.properties).filter(
    ([id]) => !id.startsWith(RULE_SETTING),
  );
  contributes.configuration.properties = Object.fromEntries([...otherSettings, ...settings]);

  if (JSON.stringify(manifest) !== JSON.stringify(JSON.parse(before))) {
    await writeFile('package.json', `${JSON.stringify(manifest, null, 2)}\n`);
  }
}
