// The picture of the state at hand, and small ones for lists.
import { blend, paintMove, paintPicture, pictureOf, pictureSize } from "../graph/pictures.js";
import { sizedContext } from "../graph/shapes.js";
import { oneLine } from "../model/words.js";
import { theme } from "../theme.js";
import { create, element, onSingleClick } from "./dom.js";

/** @typedef {import("../graph/shapes.js").Shape} Shape */

const TWEEN_MS = 450;
const FINGER_REACH = 8;

/** @type {(width: number, height: number) => number} */
const scaleFor = (width, height) => Math.min(width / pictureSize.width, height / pictureSize.height);
const BOARD_SCALE = scaleFor(300, 190);
const THUMBNAIL_SCALE = scaleFor(120, 76);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} scale
 */
const contextOf = (canvas, scale) =>
  sizedContext(canvas, pictureSize.width * scale, pictureSize.height * scale);

/**
 * @param {Shape[] | {record: number, before: number}} subject a picture, or a move's
 * @param {string} name for those who cannot see it
 */
export function thumbnail(subject, name) {
  const canvas = create("canvas", "thumbnail");
  canvas.setAttribute("role", "img");
  canvas.ariaLabel = name;
  const [context, frame] = [contextOf(canvas, THUMBNAIL_SCALE), { scale: THUMBNAIL_SCALE, x: 0, y: 0 }];
  if (Array.isArray(subject)) paintPicture(context, subject, frame);
  else paintMove(context, subject.record, subject.before, frame);
  return canvas;
}

export class Board {
  #canvas = element("picture", HTMLCanvasElement);
  /** @type {Shape[]} */
  #picture = [];
  #animation = 0;

  /** @param {(point: {x: number, y: number}, reach: number) => void} tap in the picture's own units */
  constructor(tap) {
    theme.addEventListener("change", () => this.#paint(this.#picture));
    onSingleClick(this.#canvas, (event) => {
      const { left, top, width } = this.#canvas.getBoundingClientRect();
      const scale = width / pictureSize.width;
      tap({ x: (event.clientX - left) / scale, y: (event.clientY - top) / scale }, FINGER_REACH / scale);
    });
  }

  /**
   * @param {number} record
   * @param {boolean} animate
   */
  show(record, animate) {
    const [before, picture] = [this.#picture, pictureOf(record)];
    this.#picture = picture;
    this.#canvas.hidden = picture.length === 0;
    cancelAnimationFrame(this.#animation);
    if (picture.length === 0) return;
    this.#canvas.ariaLabel = `Picture of ${oneLine(record)}`;
    const began = performance.now();
    const moves = animate && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const frame = () => {
      const share = moves ? Math.min((performance.now() - began) / TWEEN_MS, 1) : 1;
      this.#paint(blend(before, picture, share * share * (3 - 2 * share)));
      if (share < 1) this.#animation = requestAnimationFrame(frame);
    };
    frame();
  }

  /** @param {Shape[]} shapes */
  #paint(shapes) {
    if (shapes.length > 0)
      paintPicture(contextOf(this.#canvas, BOARD_SCALE), shapes, { scale: BOARD_SCALE, x: 0, y: 0 });
  }
}
