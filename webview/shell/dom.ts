/** Strings become text nodes, never markup, so a name from the user's file cannot become anything else. */
export type Child = Node | string | null | undefined | false;

type Attributes = Record<string, string | number | boolean | undefined>;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  return fill(element, ...children);
}

/** Replaces what `element` holds. */
export function fill<Parent extends Element>(element: Parent, ...children: Child[]): Parent {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

/** Follows the pointer that went down in `start` until it is let go, also outside the element. */
export function followDrag(start: PointerEvent, move: (event: PointerEvent) => void, end?: () => void): void {
  const element = start.currentTarget as HTMLElement;
  element.setPointerCapture(start.pointerId);
  element.addEventListener('pointermove', move);
  const release = () => {
    element.removeEventListener('pointermove', move);
    end?.();
  };
  element.addEventListener('lostpointercapture', release, { once: true });
}

/** Runs the action of a pressed key, named as "ArrowLeft" or "Shift+ArrowLeft". The editor's shortcuts pass through. */
export function onKeys(element: HTMLElement, actions: Record<string, () => unknown>): void {
  element.addEventListener('keydown', (event) => {
    const action = (event.shiftKey && actions[`Shift+${event.key}`]) || actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
}
