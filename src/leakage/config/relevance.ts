import { MAX_CONFIG_LENGTH } from '../files/file-kind';

const LABEL_WORDS = /horizon(?!t)|ahead|label|target|barrier|forward|fwd|future|predict|forecast|segments|freqai/i;
const SPLIT_WORDS = /gap|purg|embargo|train|shuffle|fold|split/i;

/** A glance that spares most config files from being parsed, and the editor from starting a worker for them. */
export function mayDescribeLabels(text: string): boolean {
  return text.length <= MAX_CONFIG_LENGTH && SPLIT_WORDS.test(text) && LABEL_WORDS.test(text);
}
