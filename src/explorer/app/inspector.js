// The panel for the state at hand.
import { arcsWhere, data, head, lengthText, markNames, moveText, shortLabel, tail } from "./data.js";
import { create, element, listChoices } from "./dom.js";
import { paintBox, unpack } from "./shapes.js";

/** @typedef {import("./shapes.js").Shape} Shape */

const TWEEN_MS = 450;
const pictureParts = data.parts?.map(unpack) ?? [];

/**
 * One picture part of the way to the next. Like parts come in the same order, so water flows and tiles slide.
 * @param {Shape[]} from
 * @param {Shape[]} to
 * @param {number} share
 */
function blend(from, to, share) {
  if (share >= 1) return to;
  // A part that is in both pictures stays put, wherever it comes in the order.
  const leaving = from.filter((shape) => !to.includes(shape));
  return to.map((shape) => {
    const index = from.includes(shape)
      ? -1
      : leaving.findIndex(
          (old) =>
            old.form === shape.form && old.look === shape.look && old.values.length === shape.values.length,
        );
    if (index < 0) return shape;
    const [old] = leaving.splice(index, 1);
    return {
      ...shape,
      values: shape.values.map((value, i) => old.values[i] + (value - old.values[i]) * share),
    };
  });
}

export class Inspector {
  state = -1;
  /** Whether distances to a goal may be told. */
  revealed = !data.exercise;
  /** @type {Shape[]} */
  #picture = [];
  #animation = 0;

  /** @param {import("./theme.js").Theme} theme */
  constructor(theme) {
    this.theme = theme;
    theme.addEventListener("change", () => this.#paint(this.#picture));
  }

  /**
   * @param {number} state or -1
   * @param {boolean} animate
   */
  show(state, animate = false) {
    this.state = state;
    element("label").textContent = state < 0 ? "" : data.labels[state];
    element("marks").textContent =
      state < 0
        ? "Click a state to see its moves and its best ways."
        : [`id ${data.ids[state]}`, ...markNames(state)].join(" · ");
    element("distances").replaceChildren(...(state < 0 ? [] : this.#distances(state)));
    element("picture").hidden = state < 0 || !data.pictures;
    if (state >= 0 && data.pictures)
      this.#showPicture(
        state,
        data.pictures[state].map((part) => pictureParts[part]),
        animate,
      );
  }

  /**
   * @param {(arc: number) => void} leave called with a move out of the state
   * @param {(arc: number) => void} arrive with a move into it
   * @returns {number[]} the moves out, as listed
   */
  listMoves(leave, arrive) {
    const out = arcsWhere((arc) => tail(arc) === this.state);
    const into = arcsWhere((arc) => head(arc) === this.state);
    element("out-heading").textContent = this.state < 0 ? "" : `Moves out (${out.length})`;
    element("in-heading").textContent = this.state < 0 ? "" : `Moves in (${into.length})`;
    listChoices(element("moves-out"), out, (arc) => [moveText(arc), `to ${shortLabel(head(arc))}`], leave);
    listChoices(element("moves-in"), into, (arc) => [moveText(arc), `from ${shortLabel(tail(arc))}`], arrive);
    return out;
  }

  /** @param {number} state */
  #distances(state) {
    if (data.sizes) return [create("dt", "States in this group"), create("dd", String(data.sizes[state]))];
    const rows = [["From the start", "to", lengthText(data.fromStart[state], data.costFromStart?.[state])]];
    const none = data.complete ? "no goal can be reached" : "none found";
    if (data.hasGoal && this.revealed)
      rows.push([
        "To a goal",
        "on",
        data.toGoal[state] < 0 ? none : lengthText(data.toGoal[state], data.costToGoal?.[state]),
      ]);
    return (this.revealed ? rows : []).flatMap(([name, ink, value]) => {
      const term = create("dt", name);
      term.dataset.ink = ink;
      return [term, create("dd", value)];
    });
  }

  /**
   * @param {number} state
   * @param {Shape[]} picture
   * @param {boolean} animate
   */
  #showPicture(state, picture, animate) {
    const before = this.#picture;
    const began = performance.now();
    const moves = animate && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#picture = picture;
    element("picture").ariaLabel = `Picture of ${shortLabel(state)}`;
    cancelAnimationFrame(this.#animation);
    const frame = () => {
      const share = moves ? Math.min((performance.now() - began) / TWEEN_MS, 1) : 1;
      this.#paint(blend(before, picture, share * share * (3 - 2 * share)));
      if (share < 1) this.#animation = requestAnimationFrame(frame);
    };
    frame();
  }

  /** @param {Shape[]} shapes */
  #paint(shapes) {
    const [width, height] = (data.pictureSize ?? [0, 0]).map((size) => size + 8);
    const scale = Math.max(1, Math.min(2.4, 260 / width, 150 / height));
    paintBox(
      element("picture", HTMLCanvasElement),
      shapes,
      this.theme.palette,
      { left: -4, top: -4, width, height },
      scale,
    );
  }
}
