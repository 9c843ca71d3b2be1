import { InputError } from '../core/input-error';
import { applyLevels, type CheckSettings, type Problem } from './catalogue';
import { applySilencing } from './comments';
import { mayDescribeLabels } from './config/relevance';
import { EXTENSIONS, type FileKind, isConfig, kindOf } from './files/file-kind';
import { cellsOfNotebook } from './files/notebook';
import { readText } from './files/read-text';
import type { Document, Finding, Surroundings } from './finding';

export type Source = Document & { kind: FileKind };

export function readSource(file: string): Source {
  const kind = kindOf(file);
  if (!kind) throw new InputError(`Only ${EXTENSIONS.join(', ')} files can be checked.`);
  const text = readText(file);
  return { file, kind, cells: kind === 'notebook' ? cellsOfNotebook(text) : [{ index: null, text }] };
}

/** Checks scripts, notebooks and configs. Each language's parser is loaded when it is first needed. */
export class Checker {
  #python?: Promise<(document: Document, surroundings: Surroundings) => Finding[]>;

  constructor(private readonly wasmFolder: string) {}

  async check(source: Source, files: Omit<Surroundings, 'horizon'>, settings: CheckSettings): Promise<Problem[]> {
    const findings = await this.#find(source, { ...files, horizon: settings.horizon });
    return applyLevels(applySilencing(source, findings, commentMarkOf(source)), settings.levels).sort(
      ({ place: a }, { place: b }) =>
        (a.cell ?? 0) - (b.cell ?? 0) || a.start.line - b.start.line || a.start.column - b.start.column,
    );
  }

  async #find({ kind, ...document }: Source, surroundings: Surroundings): Promise<Finding[]> {
    if (isConfig(kind)) {
      const { text } = document.cells[0];
      if (!mayDescribeLabels(text)) return [];
      const { checkConfig } = await import('./config/check-config');
      return checkConfig(document.file, text, kind, surroundings.horizon);
    }
    this.#python ??= import('./python/check-python').then((python) => python.loadPythonChecker(this.wasmFolder));
    return (await this.#python)(document, surroundings);
  }
}

/** JSON has no comments, but Freqtrade's reader accepts them. */
function commentMarkOf({ kind, file, cells }: Source): string | undefined {
  if (kind !== 'json') return '#';
  return /\.jsonc$/i.test(file) || cells[0].text.includes('"freqai"') ? '//' : undefined;
}
