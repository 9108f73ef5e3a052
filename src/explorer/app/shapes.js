// Paints decant's shapes on a canvas.
import { data } from "./data.js";

/** In the order of the C++ variant. */
export const Form = { path: 0, disc: 1, rect: 2, text: 3, arrowhead: 4 };

/**
 * @typedef {object} Shape
 * @property {number} form
 * @property {import("./data.js").Look} look
 * @property {number} state the state that it depicts, or -1
 * @property {number} link likewise
 * @property {number[]} values x and y, then: more points; a radius; width, height and corner; or an angle
 * @property {string} text
 *
 * @typedef {object} Lens Lines follow the zoom, while marks and text stay near their printed size.
 * @property {number} zoom
 * @property {number} x where the figure's origin lands
 * @property {number} y
 * @property {number} marks the scale of marks
 */

/**
 * @param {import("./data.js").PackedShape} packed form, look, owner, then the values
 * @returns {Shape}
 */
export function unpack(packed) {
  const form = Number(packed[0]);
  const owner = Number(packed[2]);
  /** @type {number[]} */
  const values = [];
  for (let i = 3; i < packed.length - (form === Form.text ? 1 : 0); i++) {
    const value = Number(packed[i]) / data.precision;
    values.push(form === Form.path && i > 4 ? values[i - 5] + value : value);
  }
  return {
    form,
    look: data.looks[Number(packed[1])],
    state: owner > 0 ? owner - 1 : -1,
    link: owner < 0 ? -owner - 1 : -1,
    values,
    text: form === Form.text ? String(packed.at(-1)) : "",
  };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number[]} points
 * @param {Lens} lens
 */
export function tracePath(context, points, { zoom, x, y }) {
  context.moveTo(points[0] * zoom + x, points[1] * zoom + y);
  for (let i = 2; i < points.length; i += 6) {
    const [a, b, c, d, e, f] = [
      points[i],
      points[i + 1],
      points[i + 2],
      points[i + 3],
      points[i + 4],
      points[i + 5],
    ];
    context.bezierCurveTo(a * zoom + x, b * zoom + y, c * zoom + x, d * zoom + y, e * zoom + x, f * zoom + y);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import("./data.js").Look} look
 * @param {string[]} palette
 * @param {number} scale
 */
export function applyLook(context, look, palette, scale) {
  if (look.fill) context.fillStyle = palette[look.fill];
  if (look.stroke) context.strokeStyle = palette[look.stroke];
  context.globalAlpha = look.opacity;
  context.lineWidth = look.width * scale;
  context.lineJoin = "round";
  context.setLineDash(look.dash ? look.dash.split(" ").map((length) => Number(length) * scale) : []);
  if (!look.size) return;
  context.font = `${look.bold ? 700 : 400} ${look.size * scale}px ${data.font}`;
  context.textAlign = /** @type {CanvasTextAlign} */ (["left", "center", "right"][look.anchor]);
}

/**
 * Paints one shape, whose look has been applied. A mark keeps its offset from the pivot as the zoom changes.
 * @param {CanvasRenderingContext2D} context
 * @param {Shape} shape
 * @param {Lens} lens
 * @param {number[]} [pivot]
 */
export function paintShape(context, { form, look, values, text }, lens, pivot = values) {
  const isBand = form === Form.rect && pivot === values && values[4] === 0;
  const scale = isBand || (form === Form.path && pivot === values) ? lens.zoom : lens.marks;
  const left = pivot[0] * (lens.zoom - scale) + lens.x;
  const top = pivot[1] * (lens.zoom - scale) + lens.y;
  const x = values[0] * scale + left;
  const y = values[1] * scale + top;
  if (form === Form.text) {
    context.save();
    context.translate(x, y);
    context.rotate((values[2] * Math.PI) / 180);
    if (look.stroke) context.strokeText(text, 0, 0.35 * look.size * scale);
    context.fillText(text, 0, 0.35 * look.size * scale);
    context.restore();
    return;
  }
  context.beginPath();
  if (form === Form.path) tracePath(context, values, { zoom: scale, x: left, y: top, marks: scale });
  if (form === Form.disc) context.arc(x, y, values[2] * scale, 0, 2 * Math.PI);
  if (form === Form.rect) {
    const [width, height] = [values[2] * scale, values[3] * scale];
    context.roundRect(x - width / 2, y - height / 2, width, height, values[4] * scale);
  }
  if (form === Form.arrowhead)
    for (const i of [0, 2, 4]) context.lineTo(values[i] * scale + left, values[i + 1] * scale + top);
  if (look.fill) context.fill();
  if (look.stroke && look.width > 0) context.stroke();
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
  return context;
}

/**
 * Fills a canvas with part of the figure.
 * @param {HTMLCanvasElement} canvas
 * @param {Shape[]} shapes
 * @param {string[]} palette
 * @param {{left: number, top: number, width: number, height: number}} box
 * @param {number} scale
 */
export function paintBox(canvas, shapes, palette, box, scale) {
  const context = sizedContext(canvas, box.width * scale, box.height * scale);
  canvas.style.width = `${box.width * scale}px`;
  for (const shape of shapes) {
    applyLook(context, shape.look, palette, scale);
    paintShape(context, shape, { zoom: scale, marks: scale, x: -box.left * scale, y: -box.top * scale });
  }
}
