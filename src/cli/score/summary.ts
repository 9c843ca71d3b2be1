import { flagOf } from '../../core/options/option';
import type { ClassifierScore } from '../../core/scoring/classifier';
import {
  classifierFigures,
  classifierVerdict,
  confusionRows,
  describeExits,
  type Figure,
  sideRows,
  tradingFigures,
  tradingVerdict,
} from '../../core/scoring/figures';
import { TRADE_OPTIONS } from '../../core/scoring/score-options';
import type { TradingScore } from '../../core/scoring/trading';
import type { ScoreReport } from '../../engine/scoring/report';
import { columns, describeNote } from '../terminal';

const indent = (lines: string[]) => lines.map((line) => line && `  ${line}`);
const grid = (rows: string[][]) => columns(rows, 'l'.padEnd(rows[0].length, 'r'));

export function describeScore(report: ScoreReport): string[] {
  const { classifier, trading, unfiltered, notes } = report;
  return [
    `${report.file}: ${report.summary}`,
    ...(classifier ? ['', 'As a classifier', ...indent(describeClassifier(classifier, unfiltered?.classifier))] : []),
    ...(trading ? ['', `As trades, with ${tradeFlags(report)}`] : []),
    ...(trading ? indent(describeTrading(trading, unfiltered?.trading, report.timed)) : []),
    '',
    'Ranges are 95% intervals.',
    ...notes.map(describeNote),
  ];
}

function describeClassifier(score: ClassifierScore, before: ClassifierScore | null | undefined): string[] {
  return [
    ...grid(confusionRows(score)),
    '',
    ...figureTable(classifierFigures(score), before && classifierFigures(before)),
    classifierVerdict(score),
  ];
}

function describeTrading(score: TradingScore, before: TradingScore | null | undefined, timed: boolean): string[] {
  return [
    ...figureTable(tradingFigures(score, timed), before && tradingFigures(before, timed)),
    '',
    ...grid(sideRows(score, before)),
    ...describeExits(score),
    tradingVerdict(score),
  ];
}

function figureTable(figures: Figure[], before: Figure[] | null | undefined): string[] {
  const cells = ({ value, beside }: Figure) => [value, beside];
  if (!before)
    return columns(
      figures.map((figure) => [figure.title, ...cells(figure)]),
      'lrl',
    );
  const rows = figures.map((figure, index) => [figure.title, ...cells(before[index]), ...cells(figure)]);
  return columns([['', 'before', 'the filter', 'after', 'the filter'], ...rows], 'lrlrl');
}

/** The main options, and any other that is not at its default. */
function tradeFlags({ options }: ScoreReport): string {
  const values: Record<string, unknown> = options;
  return Object.entries(TRADE_OPTIONS)
    .filter(
      ([name, option]) => 'common' in option || values[name] !== ('default' in option ? option.default : undefined),
    )
    .map(([name]) => `${flagOf(name)} ${String(values[name])}`)
    .join(' ');
}
