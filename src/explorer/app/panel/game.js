// The mode in which the reader makes the moves.
import { goalPicture } from "../graph/pictures.js";
import { Role, data, has } from "../model/data.js";
import { arcsOut, head, moveOf, starts, states, tail, toGoal } from "../model/graph.js";
import { moveText, oneLine } from "../model/words.js";
import { thumbnail } from "./board.js";
import { create, element, say } from "./dom.js";
import { hopeless, isWon, scoreText, stateOf } from "./score.js";

/** Any other can be found by a search, and played from there. */
const MOST_STARTS_OFFERED = 200;

export class Game {
  /** @type {import("./score.js").Play} */
  #play = { start: -1, trail: [] };
  /** @type {ReturnType<typeof goalPicture> | undefined} */
  #goal;
  #menu = element("start", HTMLSelectElement);

  /** @param {import("../main.js").Page} page */
  constructor(page) {
    this.page = page;
    element("undo").addEventListener("click", () => page.go({ trail: this.#play.trail.slice(0, -1) }));
    element("restart").addEventListener("click", () => page.go({ trail: [] }));
    element("hint").addEventListener("click", () => this.#hint());
    element("hint").hidden = data.outcome === "no goal";
    this.#menu.addEventListener("change", () => page.go({ start: Number(this.#menu.value), trail: [] }));
  }

  /** @param {import("../places.js").Place} place */
  show({ start, trail }) {
    const { stage, card, moves } = this.page;
    const play = (this.#play = { start, trail });
    const state = stateOf(play);
    const isOver = state < 0 || isWon(play);
    stage.show({ state, behind: trail, ahead: [], own: isOver ? [] : arcsOut(state), found: [] });
    card.show(state, trail.length > 0 ? tail(trail[trail.length - 1]) : -1);
    moves.show(isOver ? -1 : state, (arc) => this.#take(arc));
    element("game-buttons").hidden = state < 0;
    element("no-start").hidden = state >= 0;
    element("hint").ariaDisabled = String(isOver);
    for (const id of ["undo", "restart"]) element(id).ariaDisabled = String(trail.length === 0);
    say("score", state < 0 ? "" : scoreText(play, card.isRevealed));
    element("score").classList.toggle("won", state >= 0 && isOver);
    this.#offerStarts(start);
    this.#showGoal();
  }

  /**
   * Takes the move, or else the cheapest to the state, if there is one.
   * @param {{state: number, arc: number}} picked
   */
  pick({ state, arc }) {
    const arcs = this.page.stage.highlight.own.filter((each) => each === arc || head(each) === state);
    arcs.sort((a, b) => moveOf(a).cost - moveOf(b).cost);
    if (arcs.length > 0) this.#take(arcs[0]);
  }

  /** @param {number} arc */
  #take(arc) {
    this.page.go({ trail: [...this.#play.trail, arc] });
  }

  /** @param {number} start */
  #offerStarts(start) {
    const offered = [...new Set([...starts.slice(0, MOST_STARTS_OFFERED), start])].filter(
      (state) => state >= 0,
    );
    element("start-row").hidden = offered.length < 2;
    this.#menu.replaceChildren(
      ...offered.map((state) => new Option(oneLine(state), String(state), false, state === start)),
    );
  }

  #showGoal() {
    const { picture, name } = (this.#goal ??= goalPicture());
    const goals =
      picture.length > 0 || data.hasGoalMoves ? [] : states.filter((state) => has(state, Role.goal));
    const named =
      data.goal || (goals.length === 1 && data.isWhole && data.isComplete ? oneLine(goals[0]) : "");
    const words = named ? `Goal: ${named}` : name;
    element("goal").hidden = !named && picture.length === 0;
    element("goal").replaceChildren(
      ...(picture.length > 0 ? [thumbnail(picture, name)] : []),
      create("span", "", words),
    );
  }

  #hint() {
    const { stage, moves } = this.page;
    const state = stateOf(this.#play);
    if (isWon(this.#play)) return;
    const arc = data.departures?.[state] ?? -1;
    if (arc < 0)
      return say("score", toGoal(state) ? "The move to hint at leaves this view." : hopeless(state));
    say("score", `Hint: ${moveText(arc)}${data.mayGoBetter?.[state] ? ", on the best way found" : ""}.`);
    moves.mark(arc);
    stage.show({ ahead: [arc] });
  }
}
