import path from 'node:path';

export type ConfigFormat = 'json' | 'yaml' | 'toml';
export type FileKind = 'python' | 'notebook' | ConfigFormat;

const KINDS: Partial<Record<string, FileKind>> = {
  '.py': 'python',
  '.ipynb': 'notebook',
  '.json': 'json',
  '.jsonc': 'json',
  '.yaml': 'yaml',
  '.yml': 'yaml',
  '.toml': 'toml',
};

export const EXTENSIONS = Object.keys(KINDS);

/** A larger YAML, JSON or TOML file is data. */
export const MAX_CONFIG_LENGTH = 1_000_000;

export function kindOf(file: string): FileKind | undefined {
  return KINDS[path.extname(file).toLowerCase()];
}

export function isConfig(kind: FileKind | undefined): kind is ConfigFormat {
  return kind === 'json' || kind === 'yaml' || kind === 'toml';
}
