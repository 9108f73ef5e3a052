// Steps through the solution.
import { data, head, moveText, wayOn } from "./data.js";
import { element } from "./dom.js";

const STEP_MS = 950;

export class Playback {
  #arcs = data.start < 0 ? [] : wayOn(data.start);
  #position = 0;
  #timer = 0;

  /** @param {(state: number, behind: number[], ahead: number[]) => void} show */
  constructor(show) {
    this.show = show;
    const slider = element("position", HTMLInputElement);
    slider.max = String(this.#arcs.length);
    slider.addEventListener("input", () => this.#stepTo(Number(slider.value)));
    element("back").addEventListener("click", () => this.#stepTo(this.#position - 1));
    element("forward").addEventListener("click", () => this.#stepTo(this.#position + 1));
    element("play").addEventListener("click", () => (this.#timer ? this.pause() : this.#play()));
  }

  /** @param {boolean} revealed */
  open(revealed) {
    const isSolved = data.start >= 0 && data.toGoal[data.start] >= 0;
    element("transport").hidden = !revealed || this.#arcs.length === 0;
    if (revealed && isSolved) return this.#goTo(this.#position);
    const failure = data.reason
      ? `No solution: ${data.reason}.`
      : "This view leaves out the start of the solution.";
    const aimless = data.sizes ? "Each state here is a group, so there are no steps to play." : "No goal was given.";
    element("step").textContent = !data.hasGoal
      ? aimless
      : revealed
        ? failure
        : "The answer is hidden.";
    this.show(data.start, [], []);
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    element("play").textContent = "Play";
  }

  #play() {
    this.#timer = window.setInterval(() => this.#goTo(this.#position + 1), STEP_MS);
    element("play").textContent = "Pause";
    this.#goTo(this.#position === this.#arcs.length ? 0 : this.#position + 1);
  }

  /** @param {number} position */
  #stepTo(position) {
    this.pause();
    this.#goTo(position);
  }

  /** @param {number} position */
  #goTo(position) {
    const arcs = this.#arcs;
    const done = (this.#position = Math.min(Math.max(position, 0), arcs.length));
    const total = data.toGoal[data.start];
    const isCutOff = done === arcs.length && done < total;
    if (done === arcs.length) this.pause();
    element("position", HTMLInputElement).value = String(done);
    element("step").textContent =
      (done === 0 ? `Start: ${total} to go` : `Step ${done} of ${total}: ${moveText(arcs[done - 1])}`) +
      (isCutOff ? ". The rest lies outside this view." : "");
    this.show(
      done === 0 ? data.start : head(arcs[done - 1]),
      arcs.slice(0, done),
      arcs.slice(done, done + 1),
    );
  }
}
