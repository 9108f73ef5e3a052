// The marks that the page draws itself: arrows along arcs, and outlines of states.
import { Role, data, has } from "../model/data.js";
import { head, tail } from "../model/graph.js";
import { theme } from "../theme.js";

/** @typedef {import("./camera.js").Camera} Camera */
/** @typedef {import("./shapes.js").Box & {corner: number}} Outline */

const PIECES_OF_A_CURVE = 24;
const HALVINGS = 12;
const LEAST_HEAD = 5;
const HEAD_TO_WIDTH = 1.8;
const HEAD_SPREAD = 0.42;
const HALO = 3;
const RING_GAP = 2.5;
const LEAST_OUTLINED = 7;
const OUTLINE_WIDTHS = { speck: 0.6, usual: 1.2, start: 3 };
export const SHORT_DASH = [3, 2];

/**
 * @param {number[]} a
 * @param {number[]} b
 * @param {number} share
 */
const mix = (a, b, share) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
/** @type {(a: number[], b: number[]) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {number[]} route */
function flattened(route) {
  const points = [route.slice(0, 2)];
  if (route.length === 4) return [...points, route.slice(2)];
  for (let i = 0; i + 2 < route.length; i += 6)
    for (let piece = 1; piece <= PIECES_OF_A_CURVE; piece++) {
      const t = piece / PIECES_OF_A_CURVE;
      const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
      points.push(
        [0, 1].map((axis) => weights.reduce((sum, weight, j) => sum + weight * route[i + 2 * j + axis], 0)),
      );
    }
  return points;
}

/**
 * The part of a line after it has left an outline.
 * @param {number[][]} line
 * @param {Outline} outline
 */
function leaving(line, { x, y, width, height, corner }) {
  const isOutside = (/** @type {number[]} */ point) =>
    Math.hypot(
      Math.max(Math.abs(point[0] - x) - width / 2 + corner, 0),
      Math.max(Math.abs(point[1] - y) - height / 2 + corner, 0),
    ) > corner;
  const first = line.findIndex(isOutside);
  if (first <= 0) return line;
  let [inside, outside] = [line[first - 1], line[first]];
  for (let i = 0; i < HALVINGS; i++) {
    const middle = mix(inside, outside, 0.5);
    if (isOutside(middle)) outside = middle;
    else inside = middle;
  }
  return [outside, ...line.slice(first)];
}

/**
 * An arc on the screen, between the outlines of its states. Dots too small to see hide none of it.
 * @param {Camera} camera
 * @param {number} arc
 */
export function lineOf(camera, arc) {
  const line = flattened(camera.figure.route(arc)).map(([x, y]) => [
    x * camera.zoom + camera.x,
    y * camera.zoom + camera.y,
  ]);
  const [from, to] = [camera.boxOf(tail(arc), 1), camera.boxOf(head(arc), 1)];
  const rest = from.width < LEAST_OUTLINED ? line : leaving(line, from);
  return to.width < LEAST_OUTLINED ? rest : leaving(rest.reverse(), to).reverse();
}

/** @param {number[][]} line */
export const lengthOf = (line) =>
  line.reduce((sum, point, i) => sum + (i && distance(line[i - 1], point)), 0);

/**
 * @param {number[][]} line
 * @param {number} far along it
 */
export function pointOn(line, far) {
  for (let i = 1; i < line.length; i++) {
    const piece = distance(line[i - 1], line[i]);
    if (far < piece) return mix(line[i - 1], line[i], far / piece);
    far -= piece;
  }
  return line[line.length - 1];
}

/**
 * Paints arcs, with a head on each that has room for one.
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {number[]} arcs
 * @param {{colour: string, width: number, dash?: number[], hasHalo?: boolean}} pen
 */
export function paintArrows(context, camera, arcs, { colour, width, dash = [], hasHalo }) {
  const size = LEAST_HEAD + HEAD_TO_WIDTH * width;
  const [shafts, heads] = [new Path2D(), new Path2D()];
  let last = [NaN, NaN];
  for (const arc of arcs) {
    const line = lineOf(camera, arc);
    const length = lengthOf(line);
    const tip = line[line.length - 1];
    if (length > 2 * size) {
      const base = pointOn(line, length - size);
      const side = [(base[1] - tip[1]) * HEAD_SPREAD, (tip[0] - base[0]) * HEAD_SPREAD];
      heads.moveTo(tip[0], tip[1]);
      for (const sign of [1, -1]) heads.lineTo(base[0] + sign * side[0], base[1] + sign * side[1]);
      while (line.length > 1 && distance(line[line.length - 1], tip) < size) line.pop();
      line.push(base);
    }
    // Dashes run on across steps that are shorter than they are.
    if (!(distance(last, line[0]) < 1)) shafts.moveTo(line[0][0], line[0][1]);
    for (last of line) shafts.lineTo(last[0], last[1]);
  }
  context.save();
  context.lineCap = "round";
  context.setLineDash([]);
  context.strokeStyle = theme.colour("page");
  context.lineWidth = width + HALO;
  if (hasHalo) context.stroke(shafts);
  context.strokeStyle = context.fillStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dash);
  context.stroke(shafts);
  context.fill(heads);
  context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Outline} outline
 * @param {{fill?: string, stroke?: string, width?: number, dash?: number[]}} paint
 */
export function paintOutline(
  context,
  { x, y, width, height, corner },
  { fill, stroke, width: weight = 1, dash = [] },
) {
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, Math.max(corner, 0));
  if (fill) {
    context.fillStyle = fill;
    context.fill();
  }
  if (!stroke) return;
  context.strokeStyle = stroke;
  context.lineWidth = weight;
  context.setLineDash(dash);
  context.stroke();
}

/**
 * @param {import("../model/data.js").Colouring} colouring
 * @param {number} state
 */
export const tintOf = (colouring, state) => colouring.tints.charCodeAt(state) - "a".charCodeAt(0);

/**
 * A state in the colours given, whose outline alone tells its roles.
 * @param {CanvasRenderingContext2D} context
 * @param {Outline} outline
 * @param {number} state
 * @param {{fill: string, stroke: string}} colours
 */
export function paintState(context, outline, state, { fill, stroke }) {
  const isEnd = has(state, Role.start | Role.goal);
  if (outline.width < LEAST_OUTLINED)
    return paintOutline(context, outline, {
      fill,
      stroke: isEnd ? theme.colour("text") : undefined,
      width: OUTLINE_WIDTHS.speck,
    });
  const inset = has(state, Role.goal) ? Math.min(RING_GAP, outline.width / 6) : 0;
  if (inset) paintOutline(context, outline, { fill: theme.colour("page"), stroke: theme.colour("text") });
  paintOutline(
    context,
    {
      ...outline,
      width: outline.width - 2 * inset,
      height: outline.height - 2 * inset,
      corner: outline.corner - inset,
    },
    {
      fill,
      stroke: isEnd ? theme.colour("text") : stroke,
      width: has(state, Role.start) ? OUTLINE_WIDTHS.start : OUTLINE_WIDTHS.usual,
      dash: has(state, Role.frontier) ? SHORT_DASH : [],
    },
  );
}

/**
 * @param {import("../model/data.js").Colouring} colouring
 * @param {number} state
 * @param {boolean} hasText
 */
export function tintColours(colouring, state, hasText) {
  const [strong, pale] = data.tintInks[tintOf(colouring, state)].map((ink) => theme.palette[ink]);
  return { fill: hasText ? pale : strong, stroke: strong };
}
