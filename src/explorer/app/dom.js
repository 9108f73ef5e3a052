// Small helpers for the controls. Users' text reaches the page only through textContent.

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
 * @param {string} tag
 * @param {string} text
 */
export function create(tag, text = "") {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * Fills a list with buttons, a batch at a time.
 * @template T
 * @param {HTMLElement} list
 * @param {T[]} items
 * @param {(item: T) => string[]} texts
 * @param {(item: T) => void} choose
 * @param {number} shown
 */
export function listChoices(list, items, texts, choose, shown = 30) {
  const hadFocus = list.contains(document.activeElement);
  /**
   * @param {string[]} parts
   * @param {() => void} action
   */
  const row = (parts, action) => {
    const button = create("button");
    button.append(...parts.map((part) => create("span", part)));
    button.addEventListener("click", action);
    const item = create("li");
    item.append(button);
    return item;
  };
  list.replaceChildren(...items.slice(0, shown).map((item) => row(texts(item), () => choose(item))));
  if (items.length > shown)
    list.append(
      row([`${items.length - shown} more…`], () => listChoices(list, items, texts, choose, shown * 4)),
    );
  if (hadFocus) list.querySelector("button")?.focus({ preventScroll: true });
}
