/** The label panel of one file, read and driven by what a user sees. */
export class PanelPage {
  constructor(editor, frame) {
    this.page = editor.page;
    this.frame = frame;
    this.chart = frame.getByRole('application', { name: 'Price and labels' });
    this.options = frame.locator('aside');
    this.banner = frame.locator('.banner');
  }

  /** Right-clicks the file, and waits until its panel holds `selector`. */
  static async open(editor, name, selector?) {
    await editor.explorerMenu(name, 'Label This File');
    return PanelPage.of(editor, name, selector);
  }

  /** The visible panel of the file. Ask again after its tab was hidden. */
  static async of(editor, name, selector = '[data-drawn]') {
    return new PanelPage(
      editor,
      await editor.webviewFrame(`body[data-source$="${encodeURIComponent(name)}"]${selector}`),
    );
  }

  button(name) {
    return this.frame.getByRole('button', { name, exact: typeof name === 'string' });
  }

  field(option, within = this.options) {
    return within.locator(`[data-option=${option}]`);
  }

  value(option) {
    return this.field(option).getByRole('textbox').inputValue();
  }

  async type(option, text, within?) {
    const box = this.field(option, within).getByRole('textbox');
    await box.fill(text);
    await box.press('Enter');
  }

  async choose(option, text, within?) {
    await this.field(option, within).getByRole('combobox').click();
    await this.field(option, within).getByRole('option', { name: text, exact: true }).click();
  }

  showTab(name) {
    return this.frame.getByRole('tab', { name }).click();
  }

  text(selector) {
    return this.frame.locator(selector).first().textContent();
  }

  /** The time of the event in focus, and all that is said of it. */
  time = () => this.text('.sentence time');
  sentence = () => this.text('.sentence');

  /** The count of each class, by its name. */
  counts = async () => {
    const rows = await this.rows('Classes');
    return Object.fromEntries(rows.map((cells) => [cells[0], numberIn(cells.at(cells.length > 3 ? 2 : 1))]));
  };

  /** The texts in the body of a table. A cell that holds a count and its share gives the count. */
  rows(label) {
    return this.frame
      .locator(`table[aria-label="${label}"] tbody tr`)
      .evaluateAll((rows) =>
        rows.map((row) => [...row.cells].map((cell) => (cell.querySelector('strong') ?? cell).textContent)),
      );
  }

  /** The numbers that a chart offers as text. */
  async numbers(title) {
    const toggle = this.button(`Show the numbers: ${title}`);
    await toggle.click();
    const rows = await this.rows(title);
    await toggle.click();
    return rows;
  }

  async goTo(date) {
    await this.frame.getByRole('textbox', { name: 'Go to date' }).fill(date);
    await this.page.keyboard.press('Enter');
  }

  /** Where a share of an element's width and height is in the window. */
  async pointIn(locator, across, down) {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width * across, y + height * down];
  }

  async drag([x, y], right, down) {
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + right, y + down, { steps: 6 });
    await this.page.mouse.up();
  }
}

export const numberIn = (text) => parseFloat(text.replaceAll(',', ''));

/** What `PanelPage.counts` should give for a summary of the core's. */
export const countsOf = ({ summary }) => Object.fromEntries(summary.classes.map(({ name, count }) => [name, count]));
