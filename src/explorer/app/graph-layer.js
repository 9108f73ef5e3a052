// Paints the figure, and the labels and move names that the zoom has made room for.
import {
  data,
  head,
  inks,
  linkCount,
  moveOf,
  moveText,
  shortLabel,
  stateCount,
  tail,
  xOf,
  yOf,
} from "./data.js";
import { Form, applyLook, paintShape, tracePath, unpack } from "./shapes.js";

/** @typedef {import("./shapes.js").Shape} Shape */
/** @typedef {import("./camera.js").Camera} Camera */

const figureShapes = data.graph.shapes.map(unpack);
const solutionLinks = new Set(data.steps);
const labelledStates = new Set(
  figureShapes.filter((shape) => shape.form === Form.text).map((shape) => shape.state),
);

/**
 * Half the width and height of each state's mark.
 * @type {number[][]}
 */
export const stateSizes = data.labels.map(() => [2, 2]);
/**
 * Each link's line, in one or more pieces.
 * @type {number[][][]}
 */
export const linkPaths = Array.from({ length: linkCount }, () => []);

/** The solution's badges and arrowheads. */
export const stepMarks = figureShapes.filter(
  ({ form, state, link, values }) =>
    (form === Form.rect && state < 0 && values[4] > 0) ||
    (form === Form.arrowhead && solutionLinks.has(link)),
);

for (const { form, state, link, values } of figureShapes) {
  if (link >= 0 && form === Form.path && !linkPaths[link].some((path) => path.join() === values.join()))
    linkPaths[link].push(values);
  if (state < 0 || (form !== Form.disc && form !== Form.rect)) continue;
  const half = form === Form.disc ? [values[2], values[2]] : [values[2] / 2, values[3] / 2];
  if (half[0] > stateSizes[state][0]) stateSizes[state] = half;
}
for (const { link, values } of data.routes.map(unpack)) linkPaths[link] = [values];

/**
 * @param {Shape} shape
 * @param {Camera} camera
 */
function isInView({ form, values }, camera) {
  if (form !== Form.path) return form === Form.rect || camera.sees(values[0], values[1], 300);
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = 0; i < values.length; i += 2) {
    left = Math.min(left, values[i]);
    right = Math.max(right, values[i]);
    top = Math.min(top, values[i + 1]);
    bottom = Math.max(bottom, values[i + 1]);
  }
  const { zoom, x, y, width, height } = camera;
  return (
    right * zoom + x > -9 &&
    left * zoom + x < width + 9 &&
    bottom * zoom + y > -9 &&
    top * zoom + y < height + 9
  );
}

/**
 * @param {Shape} shape
 * @param {Set<number>} hiddenInks
 */
function isHidden({ link, state, look }, hiddenInks) {
  if (hiddenInks.size === 0 || state >= 0 || solutionLinks.has(link)) return false;
  if (link < 0) return hiddenInks.has(look.stroke || look.fill);
  const inks = [moveOf(2 * link), moveOf(2 * link + 1)].flatMap((move) => (move ? [move.ink] : []));
  const isOneHalf = linkPaths[link].length > 1 && inks.includes(look.stroke);
  return isOneHalf ? hiddenInks.has(look.stroke) : inks.every((ink) => hiddenInks.has(ink));
}

/** The figure with its solution unmarked, for a reader who wants to find it. */
function unsolvedShapes() {
  const lastState = figureShapes.reduce((last, shape, i) => (shape.state >= 0 ? i : last), 0);
  const plainInks = new Map([
    [inks.gold, inks.page],
    [inks.paleGold, inks.page],
    [inks.amber, inks.grey],
    [inks.onGold, inks.text],
  ]);
  const plainLooks = new Map(
    data.looks.map((look) => {
      const stroke = look.fill === inks.gold ? inks.grey : (plainInks.get(look.stroke) ?? look.stroke);
      const fill = plainInks.get(look.fill) ?? look.fill;
      return [
        look,
        fill === look.fill && stroke === look.stroke
          ? look
          : { ...look, fill, stroke, width: Math.min(look.width, 1.2), bold: false },
      ];
    }),
  );
  const line = { ...data.looks[0], fill: 0, width: 1.3, dash: "", opacity: 0.8, size: 0 };
  const steps = data.routes
    .map(unpack)
    .filter(({ link }) => solutionLinks.has(link))
    .map((shape) => ({ ...shape, look: { ...line, stroke: moveOf(2 * shape.link)?.ink ?? inks.grey } }));
  const rest = figureShapes
    .filter(({ link }, i) => i <= lastState || link >= 0)
    .filter(({ link, look }) => !solutionLinks.has(link) && look.stroke !== inks.gold)
    .map((shape) => ({ ...shape, look: plainLooks.get(shape.look) ?? shape.look }));
  const stepEnds = figureShapes
    .filter(({ link, form }) => data.linesApart && solutionLinks.has(link) && form !== Form.path)
    .map((shape) => ({ ...shape, look: { ...shape.look, fill: inks.muted, bold: false } }));
  const firstState = rest.findIndex((shape) => shape.state >= 0);
  return [...rest.slice(0, firstState), ...steps, ...stepEnds, ...rest.slice(firstState)];
}

/** Writes texts on the screen, each only where nothing else is. */
class Annotator {
  /** @type {number[][]} */
  taken = [];

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {import("./theme.js").Theme} theme
   */
  constructor(context, theme) {
    this.context = context;
    const look = { stroke: inks.page, fill: inks.text, width: 3.5, dash: "", opacity: 1 };
    applyLook(context, { ...look, size: 12, bold: false, anchor: 1 }, theme.palette, 1);
  }

  /**
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {number} side -1, 0 or 1: the text lies left of, on or right of the point
   */
  write(text, x, y, side) {
    const shown = text.length > 48 ? `${text.slice(0, 47)}…` : text;
    const half = this.context.measureText(shown).width / 2 + 1;
    const box = [x + side * half, y, half, 6.5];
    const overlaps = (/** @type {number[]} */ other) =>
      Math.abs(other[0] - box[0]) < other[2] + half && Math.abs(other[1] - y) < other[3] + box[3];
    if (this.taken.some(overlaps)) return false;
    this.taken.push(box);
    this.context.strokeText(shown, box[0], y + 4);
    this.context.fillText(shown, box[0], y + 4);
    return true;
  }
}

/**
 * A point some way along an arc's line.
 * @param {number} arc
 * @param {number} share
 */
function pointOn(arc, share) {
  const curves = linkPaths[arc >> 1].flatMap((path) =>
    Array.from({ length: (path.length - 2) / 6 }, (_, i) => path.slice(6 * i, 6 * i + 8)),
  );
  const place = (arc & 1 ? 1 - share : share) * curves.length;
  const [curve, t] = [curves[Math.floor(place)], place % 1];
  const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
  return [0, 1].map((axis) => weights.reduce((sum, weight, i) => sum + weight * curve[2 * i + axis], 0));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {import("./theme.js").Theme} theme
 * @param {Set<number>} hiddenInks
 */
function annotate(context, camera, theme, hiddenInks) {
  const { zoom, x, y, marks } = camera.lens;
  const written = { labels: 0, names: 0 };
  const visible = [];
  for (let state = 0; state < stateCount; state++)
    if (camera.sees(xOf(state), yOf(state), 20)) visible.push(state);
  if (visible.length > 1500 || zoom < camera.fittingZoom * 1.2) return written;

  const annotator = new Annotator(context, theme);
  const boxOf = (/** @type {number} */ state) => [
    xOf(state) * zoom + x,
    yOf(state) * zoom + y,
    ...stateSizes[state].map((half) => half * marks),
  ];
  annotator.taken = visible.map(boxOf);
  for (const { form, state, values, text, look } of figureShapes)
    if (form === Form.text && state < 0 && camera.sees(values[0], values[1], 50))
      annotator.taken.push([
        values[0] * zoom + x,
        values[1] * zoom + y,
        (text.length * 0.3 + 0.5) * look.size * marks,
        look.size * marks,
      ]);

  for (const state of visible.filter((each) => !labelledStates.has(each) && data.spacing * zoom > 12)) {
    const [across, down, half] = boxOf(state);
    if ([1, -1].some((side) => annotator.write(shortLabel(state), across + side * (half + 3), down, side)))
      written.labels++;
  }
  const isVisible = new Set(visible);
  for (let arc = 0; arc < 2 * linkCount && data.spacing * zoom > 36 && written.names < 300; arc++) {
    const move = moveOf(arc);
    const isNamed = data.allNamed || (data.allLabelled && solutionLinks.has(arc >> 1));
    if (!move?.name || isNamed || hiddenInks.has(move.ink) || !isVisible.has(tail(arc))) continue;
    const span = Math.hypot(xOf(head(arc)) - xOf(tail(arc)), yOf(head(arc)) - yOf(tail(arc))) * zoom;
    const [across, down] = pointOn(arc, span === 0 ? 0.5 : Math.min(0.3, 130 / span));
    context.fillStyle = theme.palette[move.ink];
    if (camera.sees(across, down) && annotator.write(moveText(arc), across * zoom + x, down * zoom + y, 0))
      written.names++;
  }
  return written;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {import("./theme.js").Theme} theme
 * @param {Set<number>} hiddenInks the kinds of move to leave out
 * @param {boolean} unsolved
 */
export function paintGraph(context, camera, theme, hiddenInks, unsolved) {
  const lens = camera.lens;
  /** @type {import("./data.js").Look | undefined} */
  let current;
  for (const shape of unsolved ? unsolvedShapes() : figureShapes) {
    if (!isInView(shape, camera) || isHidden(shape, hiddenInks)) continue;
    if (
      shape.link >= 0 &&
      shape.form === Form.arrowhead &&
      solutionLinks.has(shape.link) &&
      lens.zoom > lens.marks
    ) {
      // Zoom opens a gap between an arrow and its states, which the whole line closes.
      applyLook(context, { ...shape.look, stroke: shape.look.fill, width: 1 }, theme.palette, lens.marks);
      context.beginPath();
      tracePath(context, linkPaths[shape.link][0], lens);
      context.stroke();
      current = undefined;
    }
    if (shape.look !== current) {
      const isLine = shape.form === Form.path;
      applyLook(
        context,
        (current = shape.look),
        theme.palette,
        isLine ? Math.min(lens.marks, 1.6) : lens.marks,
      );
      // Lines that are faint because they crowd need not be once the zoom has parted them.
      context.globalAlpha = Math.max(current.opacity, Math.min(current.opacity * lens.zoom, 0.8));
    }
    paintShape(context, shape, lens, shape.state >= 0 ? [xOf(shape.state), yOf(shape.state)] : undefined);
  }
  return annotate(context, camera, theme, hiddenInks);
}
