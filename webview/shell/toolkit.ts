import * as toolkit from '@vscode/webview-ui-toolkit';
import { type Child, h } from './dom';
import { icon, type IconName } from './icons';

/** The only module that knows the toolkit, which is archived upstream: replacing it is a change to this file. */

declare global {
  interface HTMLElementTagNameMap {
    'vscode-button': toolkit.Button;
    'vscode-checkbox': toolkit.Checkbox;
    'vscode-dropdown': toolkit.Dropdown;
    'vscode-option': toolkit.Option;
    'vscode-panels': toolkit.Panels;
    'vscode-panel-tab': toolkit.PanelTab;
    'vscode-panel-view': toolkit.PanelView;
    'vscode-text-field': toolkit.TextField;
  }
}

toolkit
  .provideVSCodeDesignSystem()
  .register(
    toolkit.vsCodeButton(),
    toolkit.vsCodeCheckbox(),
    toolkit.vsCodeDropdown(),
    toolkit.vsCodeOption(),
    toolkit.vsCodePanels(),
    toolkit.vsCodePanelTab(),
    toolkit.vsCodePanelView(),
    toolkit.vsCodeTextField(),
  );

const TYPING_PAUSE_MS = 500;
/** The least room in which a list is of use. */
const LIST_PIXELS = 130;

export type Button = HTMLElement & { disabled: boolean };

/** `set` shows a value without reporting a change. */
export interface Input<Value> {
  element: HTMLElement;
  set(value: Value): void;
}

export function button(
  label: Child,
  click: () => unknown,
  appearance: 'primary' | 'secondary' | 'icon' = 'secondary',
): Button {
  const element = h('vscode-button', { appearance }, label);
  element.addEventListener('click', () => element.disabled || click());
  return element;
}

/** A button without a face. It needs a `title`, or the toolkit has screen readers call it "Icon Button". */
export function flatButton(label: Child, title: string, click: () => unknown): Button {
  return entitle(button(label, click, 'icon'), title);
}

export function iconButton(name: IconName, title: string, click: () => unknown): Button {
  return flatButton(icon(name), title, click);
}

export function entitle(element: Button, title: string): Button {
  element.title = title;
  element.setAttribute('aria-label', title);
  return element;
}

export function checkbox(label: string, change: (checked: boolean) => void): Input<boolean> {
  const element = h('vscode-checkbox', {}, label);
  let shown = false;
  element.addEventListener('change', () => element.checked !== shown && change((shown = element.checked)));
  return { element, set: (checked) => (element.checked = shown = checked) };
}

export function dropdown(
  label: string,
  choices: readonly { value: string; label: string }[],
  change: (value: string) => void,
): Input<string> {
  const options = choices.map(({ value, label }) => h('vscode-option', { value }, label));
  const element = h('vscode-dropdown', { 'aria-label': label, position: 'below' }, ...options);
  // The toolkit would open it towards the middle of the window, where the edge of a view that scrolls may cut it off.
  const aim = () => {
    const room = innerHeight - element.getBoundingClientRect().bottom;
    if (!element.open) element.setAttribute('position', room < LIST_PIXELS ? 'above' : 'below');
  };
  for (const type of ['pointerdown', 'keydown']) element.addEventListener(type, aim, { capture: true });
  let shown: string | undefined;
  element.addEventListener('change', () => element.value !== shown && change((shown = element.value)));
  const set = (value: string) => {
    shown = value;
    // Until it is on the page, a dropdown knows no options, and then takes the one that is marked.
    if (element.options.length > 0) element.value = value;
    else options.forEach((option, index) => option.toggleAttribute('selected', choices[index].value === value));
  };
  return { element, set };
}

/** Reports the text on Enter and on leaving (`done`), and at a pause in typing. */
export function textField(
  label: string,
  change: (text: string, done: boolean) => void,
  placeholder = '',
): Input<string> {
  const element = h('vscode-text-field', { placeholder, spellcheck: 'false' }, label);
  let timer: number | undefined;
  let edited = false;
  const finish = () => {
    clearTimeout(timer);
    edited = false;
    change(element.value, true);
  };
  element.addEventListener('input', () => {
    clearTimeout(timer);
    edited = true;
    timer = window.setTimeout(() => change(element.value, false), TYPING_PAUSE_MS);
  });
  element.addEventListener('keydown', ({ key }) => key === 'Enter' && finish());
  element.addEventListener('focusout', () => edited && finish());
  return { element, set: (text) => void (edited || (element.value = text)) };
}

export function tabs(
  label: string,
  pages: readonly { title: string; element: HTMLElement }[],
  first: number,
  change: (index: number) => void,
): HTMLElement {
  const heads = pages.map(({ title }, index) => h('vscode-panel-tab', { id: `tab-${index}` }, title));
  const views = pages.map(({ element }, index) => h('vscode-panel-view', { id: `view-${index}` }, element));
  const element = h('vscode-panels', { 'aria-label': label, activeid: heads[first].id }, ...heads, ...views);
  element.addEventListener('change', ({ target }) => {
    if (target === element) change(heads.findIndex(({ id }) => id === element.activeid));
  });
  return element;
}
