export type Cell = { markdown: string } | { code: string };

/** In Jupyter's format, version 4.5. */
export function asNotebook(cells: Cell[]): string {
  const notebook = {
    cells: cells.map((cell, index) => {
      const common = { id: `cell-${index + 1}`, metadata: {} };
      return 'code' in cell
        ? { cell_type: 'code', ...common, execution_count: null, outputs: [], source: cell.code.split(/(?<=\n)/) }
        : { cell_type: 'markdown', ...common, source: cell.markdown.split(/(?<=\n)/) };
    }),
    metadata: {
      kernelspec: { display_name: 'Python 3', language: 'python', name: 'python3' },
      language_info: { name: 'python' },
    },
    nbformat: 4,
    nbformat_minor: 5,
  };
  return `${JSON.stringify(notebook, null, 1)}\n`;
}

/** A plain script, whose `# %%` marks let VS Code run it cell by cell. */
export function asScript(cells: Cell[]): string {
  const commented = (text: string) => text.replace(/^/gm, '# ').replace(/ $/gm, '');
  return cells
    .map((cell) => ('code' in cell ? `# %%\n${cell.code}\n` : `# %% [markdown]\n${commented(cell.markdown)}\n`))
    .join('\n');
}
