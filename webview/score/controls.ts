import type { InputError } from '../../src/core/input-error';
import type { OptionTable, OptionValue } from '../../src/core/options/option';
import { PREDICTION_OPTIONS, TRADE_OPTIONS } from '../../src/core/scoring/score-options';
import type { Companions, ScoreReport } from '../../src/engine/scoring/report';
import type { ScoreSettings } from '../../src/engine/scoring/requests';
import type { FileFacts } from '../../src/engine/views/facts';
import { OptionForm, partOf, titleFlags, withTitles } from '../controls/option-form';
import { h } from '../shell/dom';
import { fold } from '../shell/parts';

/** The buttons that choose a file to go with the predictions. */
export const PICKERS: Record<keyof Companions, { title: string; question: string }> = {
  recipe: { title: 'Recipe…', question: 'Which recipe made these labels?' },
  prices: { title: 'Prices…', question: 'Which file has all the bars?' },
};

/** The options of the trades, and of reading the file. Those that the user has not set show what was used. */
export class ScoreControls {
  readonly element: HTMLElement;
  private readonly trade = this.newForm();
  private readonly threshold = this.newForm();
  private readonly more = this.newForm();
  private readonly predictions = this.newForm();
  private readonly reading = this.newForm();
  private facts?: FileFacts;
  private report?: ScoreReport;

  constructor(
    private readonly settings: { value: ScoreSettings },
    private readonly readingOptions: OptionTable,
    private readonly changed: () => void,
  ) {
    this.element = h(
      'aside',
      { 'aria-label': 'Options' },
      h('div', { class: 'basics' }, this.trade.element, this.threshold.element),
      fold('More about the trades', false, this.more.element),
      fold('How the predictions are read', false, this.predictions.element),
      fold('How the file is read', false, this.reading.element),
    );
    this.render();
  }

  private get options(): OptionTable {
    return { ...TRADE_OPTIONS, ...PREDICTION_OPTIONS, ...this.readingOptions };
  }

  set(name: string, value: OptionValue | undefined): void {
    const part = name in this.readingOptions ? 'reading' : 'options';
    this.settings.value = { ...this.settings.value, [part]: { ...this.settings.value[part], [name]: value } };
    this.render();
    this.changed();
  }

  fit(facts: FileFacts): void {
    this.facts = facts;
    this.render();
  }

  show(report: ScoreReport): void {
    this.report = report;
    this.render();
  }

  withTitles(error: InputError): ReturnType<typeof withTitles> {
    return withTitles(error, this.options);
  }

  /** Names options as the page does, and not by their flags. */
  titled(message: string): string {
    return titleFlags(message, this.options).replace(
      /--(recipe|prices)\b/g,
      (_, name: keyof Companions) => `the button “${PICKERS[name].title}”`,
    );
  }

  /** As `OptionForm.complain`. */
  complain(error?: InputError): boolean {
    const forms = [this.trade, this.threshold, this.more, this.predictions, this.reading];
    return forms.filter((form) => form.complain(error && this.withTitles(error))).length > 0;
  }

  private newForm(): OptionForm {
    return new OptionForm((name, value) => this.set(name, value));
  }

  private render(): void {
    const { options, reading } = this.settings.value;
    const { columnNames, usualMove, barSeconds } = this.facts ?? {};
    const usual = Object.fromEntries(
      Object.entries<OptionTable[string]>(TRADE_OPTIONS).map(([name, option]) => [name, option.default]),
    );
    const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
    const values = { ...usual, ...this.report?.options, ...given };
    this.trade.show(partOf(TRADE_OPTIONS, true), values, { usualMove, barSeconds });
    this.more.show(partOf(TRADE_OPTIONS, false), values, { columnNames });

    const { minProbability, ...columns } = PREDICTION_OPTIONS;
    const { prediction, probabilities = {}, label, encoding, side } = this.report?.reading ?? {};
    const { down: pDown, flat: pFlat, up: pUp, act: pAct } = probabilities;
    const found = { predictionColumn: prediction, pDown, pFlat, pUp, pAct, labelColumn: label, encoding, side };
    this.threshold.element.hidden = Object.keys(probabilities).length === 0 && options.minProbability === undefined;
    this.threshold.show({ minProbability }, options, { found: {} });
    this.predictions.show(columns, options, { columnNames, found });
    this.reading.show(this.readingOptions, reading, { columnNames, found: this.facts?.reading ?? {} });
  }
}
