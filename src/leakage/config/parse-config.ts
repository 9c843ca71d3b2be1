import path from 'node:path';
import { placesIn } from '../places';
import { childrenOf, type ConfigNode } from './config-node';
import { readJson } from './formats/json';
import { readToml } from './formats/toml';
import { readYaml } from './formats/yaml';

const READERS = { json: readJson, yaml: readYaml, toml: readToml };
export type ConfigFormat = keyof typeof READERS;

const FORMATS: Partial<Record<string, ConfigFormat>> = {
  '.json': 'json',
  '.jsonc': 'json',
  '.yaml': 'yaml',
  '.yml': 'yaml',
  '.toml': 'toml',
};

// Beyond these, a file is data or an alias bomb, and no config.
const MAX_LENGTH = 1_000_000;
const MAX_VALUES = 200_000;
const MAX_DEPTH = 64;

export function configFormatOf(file: string): ConfigFormat | undefined {
  return FORMATS[path.extname(file).toLowerCase()];
}

/**
 * The values of a config, as far as it can be read; undefined if it cannot. The tree is small and shallow enough to
 * walk by recursion, with aliases and merge keys resolved.
 */
export function parseConfig(file: string, text: string, format = configFormatOf(file)): ConfigNode | undefined {
  if (!format || text.length > MAX_LENGTH) return undefined;
  try {
    const root = READERS[format](text, placesIn(file, text));
    return root && isWithinLimits(root) ? root : undefined;
  } catch (error) {
    // The parsers recurse, so deep enough nesting overflows the stack.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function isWithinLimits(root: ConfigNode): boolean {
  let values = 0;
  const fits = (node: ConfigNode, depth: number): boolean =>
    ++values <= MAX_VALUES && depth <= MAX_DEPTH && childrenOf(node).every((child) => fits(child, depth + 1));
  return fits(root, 0);
}
