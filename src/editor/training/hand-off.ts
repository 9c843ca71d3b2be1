import { existsSync } from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';
import { describeBootstrap } from '../../core/bootstrap/samples';
import type { RawValues } from '../../core/options/option';
import { splitExtension } from '../../data/file-names';
import { PYTHON_OPTIONS } from '../../engine/python/python-options';
import type { Engine } from '../../engine/service/engine';
import { plainText } from '../common/plain-text';
import { askingToReplace } from '../common/saving';
import { withEngine } from '../common/with-engine';
import type { LabelPanel } from '../panel/label-panel';
import type { PanelSettings } from '../panel/protocol';
import { saveLabels } from '../panel/save-labels';
import type { HandOff } from './protocol';

const { library, model } = PYTHON_OPTIONS;
const CODE_CHOICES: Partial<Record<HandOff, { label: string; options: RawValues }[]>> = {
  python: library.choices.map((name) => ({ label: name, options: { library: name } })),
  notebook: library.choices.flatMap((name) =>
    model.choices.map((trainer) => ({ label: `${name} and ${trainer}`, options: { library: name, model: trainer } })),
  ),
};

type Step = (engine: Engine, labelled: string, options: RawValues) => Promise<void>;

const STEPS: Record<HandOff, { doing: string; run: Step }> = {
  python: {
    doing: 'Writing Python',
    async run(engine, labelled, options) {
      await vscode.env.clipboard.writeText(await engine.ask('python', { labelled, options }));
      void vscode.window.showInformationMessage(plainText(`Copied Python that loads ${path.basename(labelled)}.`));
    },
  },
  notebook: {
    doing: 'Writing the notebook',
    async run(engine, labelled, options) {
      const out = freeName(splitExtension(labelled)[0], '.ipynb');
      await engine.ask('writeNotebook', { labelled, options, out });
      open(out);
    },
  },
  folds: {
    doing: 'Saving the folds',
    async run(engine, labelled, options) {
      const out = `${splitExtension(labelled)[0]}.folds.json`;
      const write = (force: boolean) => engine.ask('writeFolds', { labelled, options, out, force }).then(() => true);
      if (await askingToReplace(write)) announce(out);
    },
  },
  bootstrap: {
    doing: 'Drawing',
    async run(engine, labelled, options) {
      const out = `${splitExtension(labelled)[0]}.bootstrap.json`;
      const report = await askingToReplace((force) => engine.ask('writeBootstrap', { labelled, options, out, force }));
      if (report) announce(out, describeBootstrap(report));
    },
  },
};

/** `labelled` gives the labelled file once the user has chosen, or nothing if they back out. */
export async function handOff(
  what: HandOff,
  labelled: () => Promise<string | undefined>,
  extra: RawValues = {},
): Promise<void> {
  const choices = CODE_CHOICES[what];
  const chosen = choices
    ? await vscode.window.showQuickPick(choices, { placeHolder: 'With which libraries?' })
    : { options: {} };
  const file = chosen && (await labelled());
  if (!chosen || file === undefined) return;
  const { doing, run } = STEPS[what];
  await withEngine(doing, (engine) => run(engine, file, { ...extra, ...chosen.options }));
}

/** The code and the row numbers refer to the labelled file, so that is saved first, with the folds in its recipe. */
export function handOffFromPanel(
  what: HandOff,
  panel: LabelPanel,
  settings: PanelSettings,
  extra?: RawValues,
): Promise<void> {
  return handOff(what, async () => (await saveLabels(panel, settings))?.output, extra);
}

/** A notebook holds the user's work, so a new one never takes an old one's place. */
function freeName(stem: string, extension: string): string {
  for (let count = 1; ; count++) {
    const name = `${stem}${count > 1 ? `-${count}` : ''}${extension}`;
    if (!existsSync(name)) return name;
  }
}

function announce(file: string, details: string[] = []): void {
  void vscode.window
    .showInformationMessage(plainText([`Saved ${path.basename(file)}.`, ...details].join(' ')), 'Open')
    .then((choice) => choice && open(file));
}

/** Not waited for: a notebook that is closed while it loads never reports back. */
function open(file: string): void {
  void vscode.commands.executeCommand('vscode.open', vscode.Uri.file(file), { preview: false });
}
