// Small helpers for the document. Text only ever goes in as text.

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

type Attributes = Record<string, string | number | boolean | undefined>;

/** Sets attributes, and removes those that are undefined. */
export function set<T extends Element>(element: T, attributes: Attributes): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value))
      element.setAttribute(name, String(value));
  }
  return element;
}

export function html(
  tag: string,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElement {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

export function svg(tag: string, attributes: Attributes, ...children: Node[]): Element {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/** Leaves text that is unchanged alone, so that a screen reader does not repeat it. */
export function write(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Sets a list's items, leaving unchanged text alone for the same reason. */
export function writeItems(list: Element, items: string[]): void {
  if (list.textContent !== items.join("")) {
    list.replaceChildren(...items.map((item) => html("li", {}, item)));
  }
}

/** Fills a menu with [value, label] pairs, and keeps its choice if that is still there. */
export function fill(select: HTMLSelectElement, options: (readonly [string, string])[]): void {
  const { value } = select;
  select.replaceChildren(...options.map(([value, label]) => new Option(label, value)));
  if (options.some(([other]) => other === value)) select.value = value;
}

/** A button that is `disabled` would drop the keyboard's focus. */
export function enable(id: string, isEnabled: boolean): void {
  set(byId(id), { "aria-disabled": isEnabled ? undefined : true });
}

export function onClick(id: string, act: () => void): void {
  const button = byId(id);
  button.addEventListener("click", () => button.hasAttribute("aria-disabled") || act());
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What `act` gives, or else what it throws. */
export function attempt<T>(act: () => T): T | Error {
  try {
    return act();
  } catch (error) {
    return error as Error;
  }
}
