/** Building and updating the page. Text only ever goes in as text nodes. */

/** @typedef {Node | string | number | false | null | undefined | Child[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * An element. `onclick` and its like become listeners; false and null attributes are left out,
 * so give ARIA states as strings.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | null} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes ?? {});
  element.append(...nodes(children));
  return element;
}

/** @param {Element} element @param {Attributes} attributes */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === false || value == null) element.removeAttribute(name);
    else {
      const text = value === true ? "" : String(value);
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
}

/** @param {Child[]} children @returns {Node[]} */
function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (child instanceof Node) return child;
    return child ? new Text(String(child)) : [];
  });
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
}

/** Rewriting the same words would make a screen reader say them again.
 * @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Make these the children of `parent`. Those already there are not moved, because moving an
 * element takes away its focus, caret and half-composed text.
 * @param {Element} parent @param {Child[]} children
 */
export function arrange(parent, ...children) {
  const wanted = new Set(nodes(children));
  for (const child of [...parent.childNodes]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of wanted) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Draw the children of `element` again only if `data` has changed. Focus returns to the element
 * with the same id.
 * @param {Element} element @param {unknown} data @param {() => Child} draw
 */
export function redraw(element, data, draw) {
  const signature = JSON.stringify(data) ?? "";
  if (drawnFrom.get(element) === signature) return;
  drawnFrom.set(element, signature);
  const focused = element.contains(document.activeElement) && document.activeElement?.id;
  fill(element, draw());
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * Parts that are made once for each key and kept while it is wanted.
 * @template Part
 * @param {(key: string) => Part} make
 * @returns {(keys: string[]) => Part[]}
 */
export function keyed(make) {
  /** @type {Map<string, Part>} */
  let parts = new Map();
  return (keys) => {
    parts = new Map(keys.map((key) => [key, parts.get(key) ?? make(key)]));
    return [...parts.values()];
  };
}

/** Focus alone may leave the start of a tall card off the screen. @param {string} id */
export function focusAtTop(id) {
  const element = document.getElementById(id);
  element?.scrollIntoView();
  element?.focus({ preventScroll: true });
}

let lastId = 0;

export function uniqueId() {
  return `id-${++lastId}`;
}

/** @type {Map<string, Promise<unknown>>} */
const styleSheets = new Map();

/** @param {string} href */
export function loadStyles(href) {
  const loading =
    styleSheets.get(href) ??
    new Promise((done) =>
      document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done })),
    );
  styleSheets.set(href, loading);
  return loading;
}
