// The search box and its results, which fold away once one is chosen.
import { data } from "../model/data.js";
import { placeOf } from "../model/graph.js";
import { findStates } from "../search/find.js";
import { element, listChoices, say } from "./dom.js";
import { tellApart } from "./state-list.js";

export class Finder {
  /** @type {number[]} */
  #found = [];
  #next = 0;

  /** @param {(record: number) => void} select */
  constructor(select) {
    const input = element("search", HTMLInputElement);
    const results = element("results", HTMLDetailsElement);
    const choose = (/** @type {number} */ record) => {
      this.#next = (this.#found.indexOf(record) + 1) % this.#found.length;
      if (results.contains(document.activeElement)) element("search-count").focus();
      results.open = false;
      select(record);
    };
    element("search-results").classList.toggle("pictured", data.hasBoards);
    input.addEventListener("input", () => {
      const text = input.value.trim();
      const { found, words } = text ? findStates(text) : { found: [], words: "" };
      [this.#found, this.#next] = [found, 0];
      say("search-note", found.length > 0 ? "" : words);
      say("search-count", found.length > 0 ? words : "");
      results.hidden = found.length === 0;
      results.open = true;
      listChoices(element("search-results"), found, tellApart(found), choose);
    });
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || this.#found.length === 0) return;
      choose(this.#found[this.#next]);
      // A phone's keyboard would cover the state.
      if (matchMedia("(pointer: coarse)").matches) input.blur();
    });
  }

  /** The states of the figure that match, or that hold a match. */
  get places() {
    return [...new Set(this.#found.map(placeOf))];
  }
}
