import { isConfig, kindOf, MAX_CONFIG_LENGTH } from '../files/file-kind';
import { placesIn } from '../places';
import { childrenOf, type ConfigNode } from './config-node';
import { readJson } from './formats/json';
import { readToml } from './formats/toml';
import { readYaml } from './formats/yaml';

const READERS = { json: readJson, yaml: readYaml, toml: readToml };

// Beyond these, a file is data or an alias bomb, and no config.
const MAX_VALUES = 200_000;
const MAX_DEPTH = 64;

/**
 * The values of a config, as far as it can be read; undefined if it cannot. The tree is small and shallow enough to
 * walk by recursion, with aliases and merge keys resolved.
 */
export function parseConfig(file: string, text: string, format = kindOf(file)): ConfigNode | undefined {
  if (!isConfig(format) || text.length > MAX_CONFIG_LENGTH) return undefined;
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
