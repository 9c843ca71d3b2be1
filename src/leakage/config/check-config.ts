import { InputError } from '../../core/input-error';
import { horizonCommentIn } from '../comments';
import type { ConfigFormat } from '../files/file-kind';
import { type Finding, worstOfEachPlace } from '../finding';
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
  return worstOfEachPlace(checkRecipe(config) ?? checkFreqai(config) ?? checkQlib(config) ?? checkPlain(config));
}

function statedHorizon(file: string, text: string): Horizon | undefined {
  const comment = horizonCommentIn(text);
  return comment && { bars: comment.bars, source: placesIn(file, text)(comment.start, comment.end) };
}
