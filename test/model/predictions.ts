import { csvLine, HEADER, randomWalk, seededRandom } from '../support/bars';

const HORIZON = 6;

/** Bars with labels and with the calls of a model that has some skill, as 'probabilities', 'numbers' or 'meta'. */
export function predictionsCsv(kind) {
  const random = seededRandom(5);
  const bars = [...randomWalk(3000)];
  const rows = bars.slice(0, -HORIZON).map((bar, at) => {
    const move = bars[at + HORIZON].close / bar.close - 1;
    const label = Math.abs(move) < 0.001 ? 0 : Math.sign(move);
    const call = random() < 0.25 ? label : Math.floor(3 * random()) - 1;
    const side = random() < 0.5 ? 1 : -1;
    const cells = {
      probabilities: [label, ...[-1, 0, 1].map((each) => (each === call ? 0.5 : 0.25))],
      numbers: [label + 1, call + 1],
      meta: [+(side * move > 0), side, side === call ? 0.7 : 0.3],
    };
    return `${csvLine(bar)},${HORIZON},${cells[kind]}`;
  });
  const names = { probabilities: 'p_down,p_flat,p_up', numbers: 'prediction', meta: 'label_side,p_act' };
  return [`${HEADER},label_bars,label,${names[kind]}`, ...rows, ''].join('\n');
}
