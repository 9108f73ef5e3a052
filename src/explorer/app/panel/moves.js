// The lists of moves out of a state and into it.
import { movesPieceAt, pictureOf } from "../graph/pictures.js";
import { Role, data, has } from "../model/data.js";
import { arcsOut, hasGroups, head, tail } from "../model/graph.js";
import { changeLines, grouped, moveText, oneLine } from "../model/words.js";
import { thumbnail } from "./board.js";
import { FIRST_BATCH, create, element, listChoices, onSingleClick, say } from "./dom.js";

/**
 * A move's name, and what it changes; or else the picture or the label at its far end.
 * @param {number} arc
 * @param {boolean} isOut
 */
export function moveContent(arc, isOut = true) {
  const [near, far] = isOut ? [tail(arc), head(arc)] : [head(arc), tail(arc)];
  const name = create("span", "name", moveText(arc));
  const label = `${isOut ? "to" : "from"} ${oneLine(far)}`;
  if (pictureOf(far).length > 0) return [name, thumbnail({ record: far, before: near }, label)];
  const changed = changeLines(tail(arc), head(arc));
  return [name, ...(changed.length > 0 ? changed : [label]).map((line) => create("span", "change", line))];
}

/**
 * A count never passes for all the moves if the view or the frontier leaves some out.
 * @param {"out" | "in"} way
 * @param {number} shown
 * @param {number} all
 * @param {string} doubt why there may be more
 */
function tellCount(way, shown, all, doubt) {
  const hidden = all - shown;
  say(
    `${way}-heading`,
    `Moves ${way} (${grouped(shown)}${hidden ? ` of ${grouped(all)}` : ""}${doubt ? " known" : ""})`,
  );
  const outside = hidden > 0 && `${grouped(hidden)} ${hidden === 1 ? "lies" : "lie"} outside this view.`;
  const within = hasGroups && way === "out" && "These are the group's. Moves within it may be left out.";
  say(`${way}-note`, [outside, doubt, within].filter(Boolean).join(" "));
}

/**
 * @param {number} state
 * @param {number[]} arcs into it
 * @param {(arc: number) => void} choose
 */
export function listMovesIn(state, arcs, choose) {
  tellCount(
    "in",
    arcs.length,
    data.allIn?.[state] ?? arcs.length,
    data.isComplete ? "" : "More may come from the unexplored part.",
  );
  listChoices(element("moves-in"), arcs, (arc) => moveContent(arc, false), choose);
}

export class MovesOut {
  #state = -1;
  /** @type {(arc: number) => void} */
  #take = () => {};

  constructor() {
    onSingleClick(element("all-moves"), () => this.#list(arcsOut(this.#state)));
    for (const id of ["moves-out", "moves-in", "way"])
      element(id).classList.toggle("pictured", !!data.pictures && !hasGroups);
  }

  /**
   * @param {number} state or -1, for no list
   * @param {(arc: number) => void} take
   */
  show(state, take) {
    [this.#state, this.#take] = [state, take];
    element("out").hidden = state < 0;
    this.#list(arcsOut(state));
    element("out").scrollTop = 0;
  }

  /**
   * Takes the move of the piece at a point of the picture, or lists its moves if it has several.
   * @param {{x: number, y: number}} point
   * @param {number} reach
   */
  pickPiece(point, reach) {
    if (this.#state < 0 || hasGroups) return;
    const isMoved = movesPieceAt(this.#state, point, reach);
    const arcs = arcsOut(this.#state).filter((arc) => isMoved(head(arc)));
    if (arcs.length === 1) return this.#take(arcs[0]);
    this.#list(arcs.length > 0 ? arcs : arcsOut(this.#state));
    if (arcs.length === 0) return say("out-note", "None of these moves changes that.");
    say("out-heading", `Moves there (${grouped(arcs.length)})`);
    element("all-moves").hidden = false;
    element("moves-out").firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} arc */
  mark(arc) {
    const arcs = arcsOut(this.#state);
    this.#list(arcs, Math.max(arcs.indexOf(arc) + 1, FIRST_BATCH));
    const button = element("moves-out").querySelectorAll("button")[arcs.indexOf(arc)];
    button.classList.add("hinted");
    button.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {number[]} arcs
   * @param {number} [batch] how many to show at first
   */
  #list(arcs, batch) {
    const state = this.#state;
    const count = arcsOut(state).length;
    tellCount(
      "out",
      count,
      data.allOut?.[state] ?? count,
      has(state, Role.frontier) ? "This state was not explored, so it may have more." : "",
    );
    element("all-moves").hidden = true;
    listChoices(element("moves-out"), arcs, moveContent, this.#take, batch);
  }
}
