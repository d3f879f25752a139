// Making and changing elements. Text only ever goes in as text.

type Attributes = Record<string, string | number | boolean | undefined>;

/** Sets attributes, and removes those that are undefined or false. */
export function set<T extends Element>(element: T, attributes: Attributes): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
  return element;
}

export function html(
  tag: string,
  attributes: Attributes,
  ...inner: (Node | string)[]
): HTMLElement {
  const element = set(document.createElement(tag), attributes);
  element.append(...inner);
  return element;
}

export function svg(tag: string, attributes: Attributes, ...inner: Node[]): Element {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...inner);
  return element;
}
