import { InputError } from '../../core/input-error';
import type { ConfigFormat } from '../files/file-kind';
import type { Finding } from '../finding';
import { LINE_BREAK, placesIn } from '../places';
import type { ConfigFile, Horizon } from './config-file';
import { checkFreqai } from './freqai';
import { parseConfig } from './parse-config';
import { checkPlain } from './plain/check-plain';
import { checkQlib } from './qlib';
import { checkRecipe } from './recipe';

export function checkConfig(file: string, text: string, format: ConfigFormat, horizon?: number): Finding[] {
  const root = parseConfig(file, text, format);
  if (!root) throw new InputError(`It is not valid ${format.toUpperCase()}, or is nested too deeply.`);
  const config: ConfigFile = {
    root,
    text,
    lines: text.split(LINE_BREAK),
    stated: statedHorizon(file, text),
    assumed: horizon ? { bars: horizon } : undefined,
  };
  // Each reader answers undefined for a config that is not of its kind.
  const findings = checkRecipe(config) ?? checkFreqai(config) ?? checkQlib(config) ?? checkPlain(config);
  // A YAML alias shows the same lines more than once.
  return [...new Map(findings.map((each) => [JSON.stringify([each.rule, each.place]), each])).values()];
}

function statedHorizon(file: string, text: string): Horizon | undefined {
  const match = /(?:#|\/\/)\s*quantlabel\s*:\s*horizon\s*[=:]\s*(\d+)/i.exec(text);
  if (!match) return undefined;
  return { bars: Number(match[1]), source: placesIn(file, text)(match.index, match.index + match[0].length) };
}
