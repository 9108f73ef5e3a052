// Lets the reader make the moves.
import { data, head, isGoal, lengthText, moveOf, moveText, tail, arcsWhere } from "./data.js";
import { element } from "./dom.js";

export class Game {
  #start = Math.max(data.start, 0);
  /** @type {number[]} */
  #trail = [];

  /**
   * @param {import("./inspector.js").Inspector} inspector
   * @param {(state: number, behind: number[], ahead: number[]) => void} show
   */
  constructor(inspector, show) {
    this.inspector = inspector;
    this.show = show;
    element("undo").addEventListener("click", () => this.#follow(this.#trail.slice(0, -1)));
    element("restart").addEventListener("click", () => this.#follow([]));
    element("hint").addEventListener("click", () => this.#hint());
    element("hint").hidden = !data.hasGoal;
  }

  get state() {
    return this.#trail.length === 0 ? this.#start : head(this.#trail[this.#trail.length - 1]);
  }

  open() {
    return this.#follow(this.#trail);
  }

  /**
   * Takes the cheapest move to a state, if there is one.
   * @param {number} state
   */
  moveTo(state) {
    const arcs = arcsWhere((arc) => tail(arc) === this.state && head(arc) === state);
    arcs.sort((a, b) => (moveOf(a)?.cost ?? 0) - (moveOf(b)?.cost ?? 0));
    if (arcs.length > 0) this.#follow([...this.#trail, arcs[0]]);
  }

  /** @param {number[]} trail */
  #follow(trail) {
    this.#trail = trail;
    this.show(this.state, trail, []);
    element("score").textContent = this.#score();
    return this.inspector.listMoves(
      (arc) => this.#follow([...trail, arc]),
      () => {},
    );
  }

  #isWon() {
    const last = this.#trail.length === 0 ? undefined : moveOf(this.#trail[this.#trail.length - 1]);
    return data.hasGoal && isGoal(this.state) && (data.goalMoves?.some((move) => data.moves[move] === last) ?? true);
  }

  #score() {
    const moves = this.#trail.length;
    const cost = this.#trail.reduce((sum, arc) => sum + (moveOf(arc)?.cost ?? 0), 0);
    const sofar = lengthText(moves, cost);
    const best = lengthText(data.toGoal[this.#start], data.costToGoal?.[this.#start]);
    if (this.#isWon())
      return `Solved: ${sofar}. ${sofar === best ? "That is the best possible." : `The best is ${best}.`}`;
    const progress = moves === 0 ? "Choose a move, here or on the graph." : `So far: ${sofar}.`;
    if (!data.hasGoal || !this.inspector.revealed) return progress;
    const left = data.toGoal[this.state];
    if (left < 0) return `${progress} ${this.#hopeless()}`;
    const finish = lengthText(moves + left, cost + (data.costToGoal?.[this.state] ?? 0));
    if (moves === 0) return `${progress} The best is ${best}.`;
    return `${progress} ${finish === best ? `Still on course for the best, ${best}.` : `You can finish with ${finish}; the best is ${best}.`}`;
  }

  #hopeless() {
    return data.complete ? "No goal can be reached from here." : "No way to a goal is known from here.";
  }

  #hint() {
    const arc = data.departures[this.state];
    const listed = this.open();
    const score = element("score");
    if (this.#isWon()) return;
    if (arc < 0) {
      score.textContent = data.toGoal[this.state] < 0 ? this.#hopeless() : "The best move leaves this view.";
      return;
    }
    score.textContent = `Hint: ${moveText(arc)}.`;
    element("moves-out").querySelectorAll("button")[listed.indexOf(arc)]?.classList.add("hinted");
    this.show(this.state, this.#trail, [arc]);
  }
}
