// Paints decant's shapes on a canvas.
import { data } from "../model/data.js";
import { theme } from "../theme.js";

/** In the order of the C++ variant. A route is a path that the figure has already. */
export const Form = { path: 0, disc: 1, rect: 2, text: 3, arrowhead: 4, route: 5 };
export const LEAST_TEXT = 10;
const BASELINE_DROP = 0.35;
const BAR_SHARE = 0.45;
const BAR_OPACITY = 0.35;
/** More than nearly any letter takes, as a share of its size. */
const WIDEST_LETTER = 1;

/**
 * @typedef {object} Shape
 * @property {number} form
 * @property {import("../model/data.js").Look} look
 * @property {number} state the state that it depicts, or -1
 * @property {number} arc likewise
 * @property {number[]} values x and y, then: more points; a radius; width, height and corner; or an angle
 * @property {string} text
 *
 * @typedef {{scale: number, x: number, y: number}} Frame a scale, and where the origin lands
 * @typedef {{x: number, y: number, width: number, height: number}} Box by its centre
 */

/**
 * @param {(number | string)[]} steps from each point to the next
 * @param {number[]} origin
 */
export function unpackPoints(steps, origin) {
  /** @type {number[]} */
  const points = [];
  for (let i = 0; i < steps.length; i++)
    points.push((i < 2 ? origin[i] : points[i - 2]) + Number(steps[i]) / data.precision);
  return points;
}

/**
 * @param {import("../model/data.js").PackedShape} packed form, look, then the values
 * @param {number[]} origin of its places
 * @param {number} owner as a run has it
 * @returns {Shape}
 */
export function unpack(packed, origin = [0, 0], owner = 0) {
  const form = Number(packed[0]);
  const numbers = packed.slice(2, form === Form.text ? -1 : undefined);
  const coordinates = form === Form.arrowhead ? numbers.length : 2;
  return {
    form,
    look: data.looks[Number(packed[1])],
    state: owner > 0 ? owner - 1 : -1,
    arc: owner < 0 ? -owner - 1 : -1,
    values:
      form === Form.path
        ? unpackPoints(numbers, origin)
        : numbers.map((value, i) => Number(value) / data.precision + (i < coordinates ? origin[i % 2] : 0)),
    text: form === Form.text ? String(packed.at(-1)) : "",
  };
}

/**
 * One that holds the shape. A text's is generous.
 * @param {Shape} shape
 * @returns {Box}
 */
export function boxOf({ form, values, text, look }) {
  const [x, y] = values;
  if (form === Form.disc) return { x, y, width: 2 * values[2], height: 2 * values[2] };
  if (form === Form.rect) return { x, y, width: values[2], height: values[3] };
  if (form === Form.text) {
    const reach = 2 * WIDEST_LETTER * text.length * look.size;
    return { x, y, width: reach, height: values[2] ? reach : 2 * look.size };
  }
  let [left, top, right, bottom] = [x, y, x, y];
  for (let i = 2; i < values.length; i += 2) {
    left = Math.min(left, values[i]);
    right = Math.max(right, values[i]);
    top = Math.min(top, values[i + 1]);
    bottom = Math.max(bottom, values[i + 1]);
  }
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/**
 * @param {number} size
 * @param {boolean} [bold]
 */
export const font = (size, bold) => `${bold ? 700 : 400} ${size}px ${data.font}`;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import("../model/data.js").Look} look
 * @param {number} scale
 */
export function applyLook(context, look, scale) {
  if (look.fill) context.fillStyle = theme.palette[look.fill];
  if (look.stroke) context.strokeStyle = theme.palette[look.stroke];
  context.lineWidth = look.width * scale;
  context.setLineDash(look.dash ? look.dash.split(" ").map((length) => Number(length) * scale) : []);
}

/**
 * Text that would be too small keeps its height, and is narrowed to the room that it has.
 * @param {CanvasRenderingContext2D} context
 * @param {Shape} shape
 * @param {Frame} frame
 * @param {number} least size
 */
function paintText(context, { look, values, text }, { scale, x, y }, least) {
  const size = Math.max(look.size * scale, least);
  context.save();
  context.font = font(size, look.bold);
  context.textAlign = /** @type {CanvasTextAlign} */ (["left", "center", "right"][look.anchor]);
  context.translate(values[0] * scale + x, values[1] * scale + y);
  context.rotate((values[2] * Math.PI) / 180);
  context.scale((look.size * scale) / size, 1);
  if (look.stroke) context.strokeText(text, 0, BASELINE_DROP * size);
  context.fillText(text, 0, BASELINE_DROP * size);
  context.restore();
}

/**
 * Stands for a text that is too small to read, and so shows that there is one to zoom in on.
 * @param {CanvasRenderingContext2D} context
 * @param {Shape} shape
 * @param {Frame} frame
 */
export function paintBar(context, { look, values, text }, { scale, x, y }) {
  context.save();
  context.font = font(look.size, look.bold);
  const [width, height] = [context.measureText(text).width * scale, look.size * scale * BAR_SHARE];
  context.globalAlpha = BAR_OPACITY;
  context.fillRect(
    values[0] * scale + x - (width * look.anchor) / 2,
    values[1] * scale + y - height / 2,
    width,
    height,
  );
  context.restore();
}

/**
 * Paints one shape, whose look has been applied. A path of two points is a straight line.
 * @param {CanvasRenderingContext2D} context
 * @param {Shape} shape
 * @param {Frame} frame
 * @param {number} leastText
 */
export function paintShape(context, shape, frame, leastText = 0) {
  const { form, look, values } = shape;
  if (form === Form.text) return paintText(context, shape, frame, leastText);
  const x = (/** @type {number} */ i) => values[i] * frame.scale + frame.x;
  const y = (/** @type {number} */ i) => values[i + 1] * frame.scale + frame.y;
  context.beginPath();
  if (form === Form.disc) {
    context.arc(x(0), y(0), values[2] * frame.scale, 0, 2 * Math.PI);
  } else if (form === Form.rect) {
    const [width, height] = [values[2] * frame.scale, values[3] * frame.scale];
    context.roundRect(
      x(0) - width / 2,
      y(0) - height / 2,
      width,
      height,
      Math.max(values[4], 0) * frame.scale,
    );
  } else if (form === Form.arrowhead || values.length === 4) {
    for (let i = 0; i < values.length; i += 2) context.lineTo(x(i), y(i));
  } else {
    context.moveTo(x(0), y(0));
    for (let i = 2; i < values.length; i += 6)
      context.bezierCurveTo(x(i), y(i), x(i + 2), y(i + 2), x(i + 4), y(i + 4));
  }
  if (look.fill) context.fill();
  if (look.stroke && look.width > 0) context.stroke();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Shape[]} shapes
 * @param {Frame} frame
 */
export function paintAll(context, shapes, frame) {
  for (const shape of shapes) {
    applyLook(context, shape.look, frame.scale);
    context.globalAlpha = shape.look.opacity;
    paintShape(context, shape, frame);
  }
  context.globalAlpha = 1;
}

/**
 * Sizes a canvas for the screen's pixels, and clears it.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function sizedContext(canvas, width, height) {
  const [across, down] = [width, height].map((size) => Math.max(1, Math.round(size * devicePixelRatio)));
  // Setting a size allocates, even if it is the same.
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, width + 1, height + 1);
  context.lineJoin = "round";
  return context;
}
