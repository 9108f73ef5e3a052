// Text and pictures that the page sets on the graph, each only where nothing else is.
import { theme } from "../theme.js";
import { paintOutline } from "./marks.js";
import { paintMove, paintPicture, pictureOf, pictureSize } from "./pictures.js";
import { font } from "./shapes.js";

/** @typedef {import("./shapes.js").Box} Box */

/**
 * @typedef {object} Note
 * @property {string[]} lines
 * @property {boolean} [isHeaded] its first line is bold
 * @property {{record: number, before?: number}} [picture] under the lines
 */

const SIZE = 11;
const LINE_HEIGHT = 13;
const PADDING = 3;
const HALO = 3.5;
const LEADER_WIDTH = 0.8;
export const NOTE_CORNER = 5;

export class Notes {
  /** @type {Box[]} */
  taken = [];
  /**
   * What is better left uncovered.
   * @type {Box[]}
   */
  shunned = [];

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {import("./camera.js").Camera} camera
   */
  constructor(context, camera) {
    this.context = context;
    this.camera = camera;
  }

  /** @param {Note} note */
  measure({ lines, isHeaded, picture }) {
    const widths = lines.map((line, i) => {
      this.context.font = font(SIZE, isHeaded && i === 0);
      return this.context.measureText(line).width;
    });
    const { width, height } = picture ? pictureSize : { width: 0, height: 0 };
    return {
      width: Math.max(width, ...widths) + 2 * PADDING,
      height: lines.length * LINE_HEIGHT + height + PADDING,
    };
  }

  /**
   * Takes the first of these boxes that is on the screen and free.
   * @template {Box} B
   * @param {B[]} boxes
   * @param {Box[]} obstacles more to keep clear of
   */
  claim(boxes, obstacles = []) {
    const found = boxes.find((box) => {
      const overlaps = (/** @type {Box} */ other) =>
        2 * Math.abs(other.x - box.x) < other.width + box.width &&
        2 * Math.abs(other.y - box.y) < other.height + box.height;
      return this.camera.holds(box) && !this.taken.some(overlaps) && !obstacles.some(overlaps);
    });
    if (found) this.taken.push(found);
    return found;
  }

  /**
   * The same, but one that leaves the lit ways uncovered if there is one.
   * @param {Box[]} boxes
   * @param {Box[]} obstacles
   */
  claimOffWays(boxes, obstacles = []) {
    return this.claim(boxes, [...obstacles, ...this.shunned]) ?? this.claim(boxes, obstacles);
  }

  /**
   * @param {Note} note
   * @param {Box} box
   * @param {string} colour
   * @param {boolean} hasHalo for want of a backing
   */
  write({ lines, isHeaded, picture }, box, colour, hasHalo = false) {
    const { context } = this;
    const isCentred = lines.length === 1;
    const [x, top] = [
      isCentred ? box.x : box.x - box.width / 2 + PADDING,
      box.y - (box.height - PADDING) / 2,
    ];
    context.textAlign = isCentred ? "center" : "left";
    context.fillStyle = colour;
    context.strokeStyle = theme.colour("page");
    context.lineWidth = HALO;
    context.setLineDash([]);
    lines.forEach((line, i) => {
      const baseline = top + (i + 1) * LINE_HEIGHT - PADDING;
      context.font = font(SIZE, isHeaded && i === 0);
      if (hasHalo) context.strokeText(line, x, baseline);
      context.fillText(line, x, baseline);
    });
    if (!picture) return;
    const { record, before } = picture;
    const frame = { scale: 1, x: box.x - pictureSize.width / 2, y: top + lines.length * LINE_HEIGHT };
    if (before === undefined) paintPicture(context, pictureOf(record), frame);
    else paintMove(context, record, before, frame);
  }

  /**
   * Writes a note on a panel.
   * @param {Note} note
   * @param {Box} box
   * @param {{stroke: string, dash?: number[]}} border
   */
  frame(note, box, border) {
    paintOutline(this.context, { ...box, corner: NOTE_CORNER }, { fill: theme.colour("panel"), ...border });
    this.write(note, box, theme.colour("text"));
  }

  /**
   * Joins a note to what it is about.
   * @param {Box} box
   * @param {Box} target
   */
  lead(box, target) {
    const { context } = this;
    /** @type {(from: Box, to: Box) => [number, number]} */
    const edge = (from, to) => {
      const share =
        Math.min(from.width / 2 / Math.abs(to.x - from.x), from.height / 2 / Math.abs(to.y - from.y), 1) || 0;
      return [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
    };
    context.beginPath();
    context.moveTo(...edge(box, target));
    context.lineTo(...edge(target, box));
    context.strokeStyle = theme.colour("muted");
    context.lineWidth = LEADER_WIDTH;
    context.setLineDash([]);
    context.stroke();
  }
}
