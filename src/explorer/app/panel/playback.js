// The mode for watching: plays a film, or steps through it.
import { verdict } from "../model/words.js";
import { element, say } from "./dom.js";
import { films } from "./films.js";

const STEP_MS = 950;
const LEAST_LAYER_MS = 200;
/** A search of many layers goes faster, to end in about this time. */
const SEARCH_MS = 20000;

export class Playback {
  #film = films[0];
  #position = 0;
  #timer = 0;
  #slider = element("position", HTMLInputElement);
  #menu = element("film", HTMLSelectElement);

  /** @param {import("../main.js").Page} page */
  constructor(page) {
    this.page = page;
    this.#menu.append(...films.map(({ name }) => new Option(name)));
    this.#menu.addEventListener("change", () => page.go({ film: this.#menu.selectedIndex }));
    this.#slider.addEventListener("input", () => this.#stepTo(Number(this.#slider.value)));
    element("back").addEventListener("click", () => this.#stepTo(this.#position - 1));
    element("forward").addEventListener("click", () => this.#stepTo(this.#following));
    element("play").addEventListener("click", () => (this.#timer ? this.pause() : this.#play()));
  }

  /** @param {import("../places.js").Place} place */
  show({ film }) {
    const { card, stage, moves } = this.page;
    if (films[film] !== this.#film) this.#position = 0;
    this.#film = films[film];
    this.#menu.selectedIndex = film;
    this.#slider.max = String(this.#film.length);
    moves.show(-1, () => {});
    say("failure", card.isRevealed ? verdict : "");
    const isHidden = this.#film.isAnswer && !card.isRevealed;
    element("transport").hidden = isHidden;
    if (!isHidden) return this.#goTo(this.#position, false);
    say("step", "The answer is hidden.");
    stage.show({ state: -1, behind: [], ahead: [], own: [] });
    card.show(-1);
  }

  /** @param {{state: number}} picked */
  pick({ state }) {
    if (state >= 0) this.page.go({ mode: "explore", record: state, before: -1 });
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    element("play").textContent = "Play";
  }

  /** A lasso goes round again. */
  get #following() {
    const { length, loopsTo } = this.#film;
    return (this.#position === length ? (loopsTo ?? length) : this.#position) + 1;
  }

  #play() {
    const { isSearch, length } = this.#film;
    const wait = isSearch ? Math.min(Math.max(SEARCH_MS / length, LEAST_LAYER_MS), STEP_MS) : STEP_MS;
    this.#timer = window.setInterval(() => this.#goTo(this.#following), wait);
    element("play").textContent = "Pause";
    this.#goTo(this.#following > length ? 0 : this.#following);
  }

  /** @param {number} position */
  #stepTo(position) {
    this.pause();
    this.#goTo(position);
  }

  /**
   * @param {number} wanted
   * @param {boolean} isStep from the position before
   */
  #goTo(wanted, isStep = true) {
    const { card, stage } = this.page;
    const film = this.#film;
    const before = isStep ? film.at(this.#position, card.isRevealed).record : -1;
    this.#position = Math.min(Math.max(wanted, 0), film.length);
    if (this.#following > film.length) this.pause();
    const { words, record, depth, highlight } = film.at(this.#position, card.isRevealed);
    this.#slider.value = String(this.#position);
    say("step", words);
    stage.narrow({ depth });
    stage.show({ ...highlight, own: [] });
    card.show(record, before);
  }
}
