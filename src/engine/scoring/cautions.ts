import { Outcome, OUTCOME_NAMES } from '../../core/labels';
import { parseDistance } from '../../core/options/distance';
import { flagOf, type RawValues } from '../../core/options/option';
import { type Calls, DOWN, NONE } from '../../core/scoring/calls';
import { calledStretches } from '../../core/scoring/equity';
import { counted } from '../../core/wording';
import type { Note, PriceFile } from '../../data/price-file';
import { hasColumn } from '../training/file-words';
import { quantiles, sampleOf } from '../views/histogram';
import type { ScoreReport } from './report';

const SHY_SHARE = 0.97;
const OUTCOME_CODES = Object.fromEntries(OUTCOME_NAMES.map((name, code) => [name, code]));

/** What was assumed, and what makes the figures look better than they are. */
export function cautionsOn(report: ScoreReport, file: PriceFile, calls: Calls, given: RawValues): Note[] {
  const { recipe, reading, options, classifier, trading, symbols } = report;
  const notes: Note[] = [];
  const note = (severity: Note['severity'], message: string) => notes.push({ severity, message });
  if (reading.label === undefined) {
    const labels = recipe === undefined ? "the trade's own barriers" : 'the labels that the recipe gives';
    note('information', `The file has no column of labels, so the calls are judged by ${labels}.`);
  }
  if (!classifier) note('warning', 'No row has both a prediction and a label.');
  const least =
    given.minProbability === undefined && classifier && classifier.noTradeShare > SHY_SHARE && topTenth(calls);
  if (least) {
    note(
      'information',
      `The likeliest class is nearly always no trade. To act on the most promising tenth, set --min-probability ${least}.`,
    );
  }
  if (!trading) return notes;

  const assumed = (['takeProfit', 'stopLoss', 'horizon'] as const).filter((name) => given[name] === undefined);
  if (recipe === undefined && assumed.length > 0) {
    const flags = assumed.map((name) => `${flagOf(name)} ${options[name]}`).join(', ');
    note(
      'warning',
      `No recipe for these labels was found, so the trades assume ${flags}. Set them, or name the recipe with --recipe.`,
    );
  }
  const dropped = droppedAsAmbiguous(file, calls);
  if (dropped > 0) {
    note(
      'warning',
      `${counted(dropped, 'row')} with an ambiguous label ${dropped === 1 ? 'has' : 'have'} no prediction. Live, nobody ` +
        'knows which rows those will be, and their trades would lose: predict on unlabelled rows too.',
    );
  }
  if (given.cost === undefined && parseDistance(options.cost).size === 0) {
    note('information', 'The trades pay no fees and no slippage. Set --cost to what a round trip costs you.');
  }
  if (symbols > 1) {
    note(
      'information',
      'The intervals of win rate and mean return take the symbols as independent; the others do not.',
    );
  }
  return notes;
}

function droppedAsAmbiguous(file: PriceFile, { called }: Calls): number {
  if (!hasColumn(file, 'label_outcome')) return 0;
  const outcomes = file.numbersOrWords('label_outcome', OUTCOME_CODES);
  let dropped = 0;
  for (const [first, last] of calledStretches(file.bars, called)) {
    for (let bar = first; bar < last; bar++) dropped += +(called[bar] === NONE && outcomes[bar] === Outcome.ambiguous);
  }
  return dropped;
}

/** The probability of a trade that a tenth of the rows reach, if there are probabilities. */
function topTenth({ probabilities, primary, called }: Calls): number | undefined {
  const sides = [primary ? null : probabilities.at(DOWN), probabilities.at(-1)].filter((side) => !!side);
  const best = (bar: number) => sides.reduce((most, side) => Math.max(most, side[bar]), 0);
  const sampled = sampleOf(called.length, (bar) => (called[bar] === NONE ? NaN : best(bar)));
  return sides.length > 0 ? Number(quantiles(sampled, [0.9])[0].toPrecision(2)) : undefined;
}
