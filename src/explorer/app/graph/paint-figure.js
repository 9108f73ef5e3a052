// Paints a figure in two layers, so that what the page lights up lies over its lines and under its text.
import { data } from "../model/data.js";
import { arcCount, head, moveOf, range, tail } from "../model/graph.js";
import { theme } from "../theme.js";
import { fullFigure } from "./figure.js";
import { paintArrows, paintState, tintColours, tintOf } from "./marks.js";
import { Form, LEAST_TEXT, applyLook, boxOf, paintBar, paintShape } from "./shapes.js";

/** @typedef {import("./shapes.js").Shape} Shape */
/** @typedef {import("./camera.js").Camera} Camera */

/**
 * How the reader has asked to see the graph.
 * @typedef {object} Filter
 * @property {import("../model/data.js").Colouring} [colouring] in place of the figure's own
 * @property {Set<number>} hiddenKinds of move
 * @property {number} depth the last layer of the search to show
 */

/** The figure's text is narrowed to this share of the least size, and past that gives way to the page's own. */
const NARROWEST_TEXT = 0.75;
const HEAVIEST_LINES = 1.6;
/** Lines that are faint because they crowd grow to this opacity as the zoom parts them. */
const PARTED_OPACITY = 0.8;
const GHOST_OPACITY = 0.1;
const STROKE_MARGIN = 16;
const TINTED_FRAME = 4;
/** Lines that the page draws are this share of the spacing wide, within these bounds. */
const LINE_SHARE = 0.03;
const [FINEST_LINE, WIDEST_LINE] = [0.4, 1.3];

/** @param {Camera} camera */
export const isLegible = (camera) => camera.figure.leastText * camera.marks >= NARROWEST_TEXT * LEAST_TEXT;

/**
 * Lines follow the zoom, while a mark keeps its own scale about its state, or about itself.
 * @param {Camera} camera
 * @param {Shape} shape
 * @param {boolean} isBackdrop
 * @returns {import("./shapes.js").Frame}
 */
export function frameOf({ zoom, marks, x, y, figure }, { form, state, values }, isBackdrop = false) {
  if (state < 0 && (form === Form.path || (isBackdrop && form === Form.rect))) return { scale: zoom, x, y };
  const [across, down] = state < 0 ? values : figure.centre(state);
  return { scale: marks, x: across * (zoom - marks) + x, y: down * (zoom - marks) + y };
}

/**
 * Whether the search has come this far.
 * @param {Filter} filter
 * @param {number} state
 */
export const isReached = (filter, state) => data.depths[state] <= filter.depth;

/**
 * @param {Filter} filter
 * @param {number} arc
 */
export const isArcShown = (filter, arc) =>
  data.depths[tail(arc)] < filter.depth && !filter.hiddenKinds.has(moveOf(arc).kind);

const tracedArcs = new Set(data.traces.flatMap((trace) => trace.arcs.filter((arc) => arc >= 0)));

export class FigurePainter {
  /** @type {import("../model/data.js").Look | undefined} */
  #look;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   * @param {Filter} filter
   */
  constructor(context, camera, filter) {
    this.context = context;
    this.camera = camera;
    this.filter = filter;
    this.figure = camera.figure;
    this.isLegible = isLegible(camera);
    // A shape may stand for arcs of several kinds, and for both ways, so a choice among them is drawn afresh.
    this.redrawsArcs = filter.hiddenKinds.size > 0 || filter.depth < Infinity;
  }

  /** The backdrop, the lines and the dots. */
  paintLower() {
    const { context, camera, figure } = this;
    for (const shape of figure.backdrop)
      if (shape.form !== Form.text || this.isLegible) this.#paint(shape, true);
    if (this.redrawsArcs) this.#paintChosenArcs();
    // Zoom opens a gap between a step's arrow and its states, which a thin line closes.
    else if (camera.zoom > camera.marks && figure === fullFigure && data.figureTells)
      paintArrows(context, camera, [...tracedArcs], { colour: theme.colour("grey"), width: 1 });
    this.#paintShapes(figure.lower);
  }

  /**
   * The labelled states, and all text.
   * @param {Set<number>} raised more states to paint again
   */
  paintUpper(raised) {
    if (raised.size > 0) this.#paintShapes(this.figure.dots.filter(({ state }) => raised.has(state)));
    this.#paintShapes(this.figure.upper);
  }

  /** @param {Shape[]} shapes */
  #paintShapes(shapes) {
    const { colouring } = this.filter;
    let tinted = -1;
    this.#look = undefined;
    for (const shape of shapes) {
      if (!this.#isShown(shape)) continue;
      const { state } = shape;
      const isPictured = this.figure.hasPictures && this.figure.labels.has(state);
      if (colouring && state >= 0 && state !== tinted)
        this.#paintTinted((tinted = state), colouring, isPictured);
      if (!colouring || isPictured) this.#paint(shape);
      else if (state < 0 || shape.form === Form.text) this.#paint(this.#recoloured(shape, colouring));
    }
    this.context.globalAlpha = 1;
  }

  /** @param {Shape} shape */
  #isShown(shape) {
    const { state, arc } = shape;
    if (state >= 0) return isReached(this.filter, state);
    const isLettering = arc < 0 || this.figure.isUpper(shape);
    if (isLettering && !this.isLegible && !this.figure.listed.has(arc)) return false;
    return !this.redrawsArcs || (arc >= 0 && isLettering && isArcShown(this.filter, arc));
  }

  /**
   * @param {Shape} shape
   * @param {boolean} isBackdrop
   */
  #paint(shape, isBackdrop = false) {
    const { context, camera } = this;
    const frame = frameOf(camera, shape, isBackdrop);
    const box = boxOf(shape);
    box.x = box.x * frame.scale + frame.x;
    box.y = box.y * frame.scale + frame.y;
    box.width = box.width * frame.scale + STROKE_MARGIN;
    box.height = box.height * frame.scale + STROKE_MARGIN;
    if (!camera.sees(box)) return;
    if (shape.look !== this.#look) {
      const { opacity } = (this.#look = shape.look);
      applyLook(
        context,
        shape.look,
        shape.form === Form.path ? Math.min(camera.marks, HEAVIEST_LINES) : camera.marks,
      );
      const isGhost =
        isBackdrop && this.redrawsArcs && (shape.form === Form.path || shape.form === Form.arrowhead);
      context.globalAlpha = isGhost
        ? GHOST_OPACITY
        : Math.max(opacity, Math.min(opacity * camera.zoom, PARTED_OPACITY));
    }
    if (shape.form === Form.text && !this.isLegible) paintBar(context, shape, frame);
    else paintShape(context, shape, frame, LEAST_TEXT);
  }

  /**
   * Two sets of colours would compete, so lines give up their own: among dots, for that of their states.
   * @param {Shape} shape
   * @param {import("../model/data.js").Colouring} colouring
   */
  #recoloured(shape, colouring) {
    const { form, state, arc, look } = shape;
    if (state >= 0) return { ...shape, look: { ...look, fill: data.inks.text } };
    if (
      arc < 0 ||
      form === Form.rect ||
      (this.figure === fullFigure && tracedArcs.has(arc) && !data.isExercise)
    )
      return shape;
    if (form === Form.text) return { ...shape, look: { ...look, fill: data.inks.muted } };
    const tint = tintOf(colouring, tail(arc));
    const isTinted = this.figure.labels.size < data.stateCount && tint === tintOf(colouring, head(arc));
    const ink = isTinted ? data.tintInks[tint][0] : data.inks.grey;
    return { ...shape, look: { ...look, fill: look.fill && ink, stroke: look.stroke && ink } };
  }

  /**
   * @param {number} state
   * @param {import("../model/data.js").Colouring} colouring
   * @param {boolean} isFrame round a picture, which keeps its own colours
   */
  #paintTinted(state, colouring, isFrame) {
    const box = this.camera.boxOf(state, isFrame ? TINTED_FRAME : 0);
    if (!this.camera.sees(box)) return;
    this.#look = undefined;
    this.context.globalAlpha = 1;
    paintState(
      this.context,
      box,
      state,
      tintColours(colouring, state, !isFrame && this.figure.labels.has(state)),
    );
  }

  #paintChosenArcs() {
    const { context, camera, filter } = this;
    const arcs = range(0, arcCount).filter(
      (arc) => isArcShown(filter, arc) && !camera.figure.listed.has(arc),
    );
    const width = Math.min(
      Math.max(camera.figure.spacing * camera.zoom * LINE_SHARE, FINEST_LINE),
      WIDEST_LINE,
    );
    context.globalAlpha = 1;
    for (const { kind, ink } of data.kinds) {
      const colour =
        filter.hiddenKinds.size > 0 && !filter.colouring ? theme.palette[ink] : theme.colour("grey");
      // A canvas strokes many short paths far faster than one vast one.
      for (const arc of arcs)
        if (moveOf(arc).kind === kind) paintArrows(context, camera, [arc], { colour, width });
    }
  }
}
