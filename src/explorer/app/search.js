// Finds states by label or id.
import { data, shortLabel } from "./data.js";
import { element, listChoices } from "./dom.js";

/** @param {string} text */
const squeezed = (text) => text.toLowerCase().replace(/[\s()]/g, "");

/**
 * @param {import("./stage.js").Stage} stage
 * @param {(state: number) => void} choose
 */
export function watchSearch(stage, choose) {
  const input = element("search", HTMLInputElement);
  /** @type {string[] | undefined} */
  let keys;
  /** @type {number[]} */
  let found = [];

  input.addEventListener("input", () => {
    const labels = (keys ??= data.labels.map(squeezed));
    const query = squeezed(input.value);
    const isExact = (/** @type {number} */ state) => labels[state] === query;
    const matches = (/** @type {number} */ state) =>
      labels[state].includes(query) || `@${data.ids[state]}` === input.value.trim();
    found = query
      ? [...labels.keys()].filter(matches).sort((a, b) => Number(isExact(b)) - Number(isExact(a)))
      : [];
    element("search-count").textContent = !query
      ? ""
      : found.length === 1
        ? "1 state matches"
        : `${found.length.toLocaleString("en")} states match`;
    listChoices(element("search-results"), found, (state) => [shortLabel(state)], choose, 4);
    stage.show({ found: found.length > 2000 ? [] : found });
  });
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && found.length > 0) choose(found[0]);
  });
}
