import { statSync } from 'node:fs';
import { Labeller } from '../core/labelling/labeller';
import type { Labels } from '../core/labels';
import { checkValues, type RawValues } from '../core/options/option';
import type { LabelOptions } from '../core/options/shared-options';
import { summarize, type Summary } from '../core/summary';
import type { PriceFile, Source } from '../data/price-file';
import { readPriceFile } from '../data/read-price-file';
import { READING_OPTIONS } from '../data/reading-options';
import { explainFileError } from '../data/file-error';
import type { ThreadCrew } from './threads/thread-crew';

const BYTES_WORTH_HELPERS = 4 * 2 ** 20;

/** One run of the labeller. */
export interface Labelling {
  options: LabelOptions;
  labels: Labels;
  summary: Summary;
}

/** A file of prices, held in memory to be labelled as often as the user likes. */
export class Study {
  readonly labeller: Labeller;

  private constructor(
    readonly file: PriceFile,
    readonly crew: ThreadCrew,
  ) {
    this.labeller = new Labeller(file.bars, file, crew);
  }

  static async open(source: Source, reading: RawValues, crew: ThreadCrew): Promise<Study> {
    const checked = checkValues(READING_OPTIONS, reading);
    try {
      // Helpers start up while the file comes off the disk.
      if ((source.bytes?.length ?? statSync(source.path).size) >= BYTES_WORTH_HELPERS) crew.start();
      return new Study(await readPriceFile(source, checked, crew), crew);
    } catch (error) {
      throw explainFileError(error, 'read', source.path);
    }
  }

  /** `spare` is an earlier labelling that is no longer needed: its memory is used again, even if this call fails. */
  async label(options: LabelOptions, spare?: Labelling): Promise<Labelling> {
    const labels = await this.labeller.label(options, spare?.labels);
    return { options, labels, summary: summarize(labels, options, this.file.rowCount) };
  }
}
