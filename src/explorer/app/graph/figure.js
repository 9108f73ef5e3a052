// Where one drawing of the graph has its states and arcs.
import { data } from "../model/data.js";
import { head, tail } from "../model/graph.js";
import { Form, LEAST_TEXT, unpack, unpackPoints } from "./shapes.js";

/** @typedef {import("./shapes.js").Shape} Shape */

/**
 * @param {number} from
 * @param {number} to
 */
export const pairKey = (from, to) => from * data.stateCount + to;

export class Figure {
  /** @type {Map<number, number[]>} */
  #routes = new Map();
  #packed;

  /** @param {import("../model/data.js").PackedFigure} packed */
  constructor(packed) {
    this.#packed = packed;
    this.bounds = packed.bounds;
    this.spacing = packed.spacing;
    this.linesApart = packed.linesApart;
    this.allNamed = packed.allNamed;
    this.hasPictures = packed.hasPictures;
    this.landmarks = packed.landmarks;
    /** Half the longest side of any state. */
    this.reach = packed.outlines.reduce((most, [x, y]) => Math.max(most, x, y), 0);
    this.labels = new Map(packed.labels);
    this.listed = new Set(packed.listed);
    this.xs = packed.xs.map((x) => x / data.precision);
    this.ys = packed.ys.map((y) => y / data.precision);
    for (const [arc, ...steps] of packed.routes)
      this.#routes.set(pairKey(tail(arc), head(arc)), unpackPoints(steps, this.centre(tail(arc))));
    this.backdrop = packed.backdrop.map((shape) => unpack(shape));
    let owner = 0;
    const shapes = packed.runs.flatMap(([shape, ...steps]) =>
      steps.map((step) => this.#unpack(shape, (owner += step))),
    );
    /** The lines and the dots. */
    this.lower = shapes.filter((shape) => !this.isUpper(shape));
    /** The labelled states, the names and the badges. */
    this.upper = shapes.filter((shape) => this.isUpper(shape));
    this.dots = this.lower.filter(({ state }) => state >= 0);
    this.legend = packed.legend.map((shape) => unpack(shape));
    this.legendSize = packed.legendSize;
    const sizes = this.upper.flatMap(({ form, look }) => (form === Form.text ? [look.size] : []));
    this.leastText = sizes.reduce((least, size) => Math.min(least, size), sizes[0] ?? LEAST_TEXT);
  }

  /** @param {Shape} shape */
  isUpper({ form, state }) {
    return state >= 0 ? this.labels.has(state) : form === Form.text || form === Form.rect;
  }

  /** @param {number} state */
  centre(state) {
    return [this.xs[state], this.ys[state]];
  }

  /**
   * Half the width, half the height, and the corner.
   * @param {number} state
   */
  outline(state) {
    return this.#packed.outlines[this.#packed.outlineOf[state]];
  }

  /**
   * From centre to centre: two points, or a chain of cubic curves. Opposite arcs may share one.
   * @param {number} arc
   */
  route(arc) {
    const [from, to] = [tail(arc), head(arc)];
    const own = this.#routes.get(pairKey(from, to));
    if (own) return own;
    const back = this.#routes.get(pairKey(to, from));
    return (
      back?.map((_, i) => back[back.length - 2 - i + 2 * (i % 2)]) ?? [
        this.xs[from],
        this.ys[from],
        this.xs[to],
        this.ys[to],
      ]
    );
  }

  /**
   * @param {import("../model/data.js").PackedShape} packed
   * @param {number} owner
   */
  #unpack(packed, owner) {
    const origin = owner === 0 ? [0, 0] : this.centre(owner > 0 ? owner - 1 : tail(-owner - 1));
    const shape = unpack(packed, origin, owner);
    if (shape.form !== Form.route) return shape;
    shape.form = Form.path;
    shape.values = this.route(shape.arc);
    return shape;
  }
}

export const fullFigure = new Figure(data.figure);

/** @type {Figure | undefined} */
let unsolved;

/** One that gives no solution away, if the page has any. */
export function unsolvedFigure() {
  if (!data.figureTells) return fullFigure;
  return (unsolved ??= data.unsolved && new Figure(data.unsolved));
}
