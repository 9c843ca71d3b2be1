import { visit } from 'jsonc-parser';
import { InputError } from '../../core/input-error';
import type { Document, Place } from '../finding';
import { LINE_BREAK } from '../places';

interface Notebook {
  cells?: ({ cell_type?: unknown; source?: unknown; metadata?: { vscode?: { languageId?: unknown } } } | null)[];
  metadata?: { kernelspec?: { language?: unknown }; language_info?: { name?: unknown } };
}

/** The Python cells of a Jupyter notebook. */
export function cellsOfNotebook(text: string): Document['cells'] {
  // An editor makes a new notebook as an empty file.
  if (!/\S/.test(text)) return [];
  const { cells, metadata } = parseNotebook(text);
  if (!Array.isArray(cells)) throw new InputError('It has no list of cells, so it is not a notebook of format 4.');
  const kernel = metadata?.language_info?.name ?? metadata?.kernelspec?.language;
  return cells.flatMap((cell, index) => {
    const language = cell?.metadata?.vscode?.languageId ?? kernel;
    if (cell?.cell_type !== 'code' || (typeof language === 'string' && !/python|^$/i.test(language))) return [];
    return [{ index, text: [cell.source].flat().join('') }];
  });
}

function parseNotebook(text: string): Notebook {
  try {
    return (JSON.parse(text) as Notebook | null) ?? {};
  } catch (error) {
    const conflicted = /^<{7} /m.test(text);
    const cause = conflicted ? 'it holds a merge conflict' : (error as SyntaxError).message.replace(/\s+/g, ' ');
    throw new InputError(`It is not a valid notebook: ${cause}.`);
  }
}

/** Finds the line of the notebook's file, from 0, on which a place in one of its cells starts. */
export function fileLinesOfNotebook(text: string): (place: Place) => number {
  const linesByCell = new Map<unknown, number[]>();
  visit(text, {
    onLiteralValue(value, _offset, _length, line, _column, pathOf) {
      const [top, cell, key] = pathOf();
      if (top !== 'cells' || key !== 'source') return;
      const lines = linesByCell.get(cell) ?? [];
      linesByCell.set(cell, lines);
      const parts = String(value).split(LINE_BREAK);
      for (let count = parts.length - (parts.at(-1) === '' ? 1 : 0); count > 0; count--) lines.push(line);
    },
  });
  return (place) => linesByCell.get(place.cell)?.[place.start.line] ?? 0;
}
