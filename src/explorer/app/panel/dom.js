// Small helpers for the controls. Users' text reaches the page only as text nodes.
import { grouped } from "../model/words.js";

export const FIRST_BATCH = 30;
const BATCH_GROWTH = 4;

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function create(tag, className = "", ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * Sets an element's text, and hides it if there is none.
 * @param {string} id
 * @param {string} text
 */
export const say = (id, text) => Object.assign(element(id), { textContent: text, hidden: !text });

/**
 * For an action that changes what is under the pointer, where the second half of a double click would land.
 * @param {HTMLElement} target
 * @param {(event: MouseEvent) => void} action
 */
export const onSingleClick = (target, action) =>
  target.addEventListener("click", (event) => event.detail <= 1 && action(event));

/**
 * Fills a list with buttons, a batch at a time. The focus stays in the list.
 * @template T
 * @param {HTMLElement} list
 * @param {T[]} items
 * @param {(item: T) => (Node | string)[]} content
 * @param {(item: T) => void} choose
 * @param {number} batch how many to show at first
 */
export function listChoices(list, items, content, choose, batch = FIRST_BATCH) {
  /** @type {(children: (Node | string)[], action: () => void) => HTMLElement} */
  const row = (children, action) => {
    const button = create("button", "", ...children);
    onSingleClick(button, action);
    return create("li", "", button);
  };
  /** @type {(first: number, end: number) => void} */
  const showUpTo = (first, end) => {
    const hadFocus = list.contains(document.activeElement);
    const rows = items.slice(first, end).map((item) => row(content(item), () => choose(item)));
    if (items.length > end)
      rows.push(row([`${grouped(items.length - end)} more…`], () => showUpTo(end, end * BATCH_GROWTH)));
    list.replaceChildren(...[...list.children].slice(0, first), ...rows);
    if (hadFocus) (rows[0]?.querySelector("button") ?? element("body")).focus({ preventScroll: true });
  };
  showUpTo(0, batch);
}
