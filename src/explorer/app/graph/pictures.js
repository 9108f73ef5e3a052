// States' pictures: boards and jugs. Pieces are told by where they are, whatever they look like.
import { Role, data, has } from "../model/data.js";
import { members } from "../model/graph.js";
import { theme } from "../theme.js";
import { Form, boxOf, paintAll, unpack } from "./shapes.js";

/** @typedef {import("./shapes.js").Shape} Shape */
/** @typedef {import("./shapes.js").Box} Box */

const MARGIN = 2;
/** A part that takes this much of the picture is the board itself. */
const BACKING_SHARE = 0.6;
const MARK_WIDTH = 1.7;
const MARK_OPACITY = 0.45;

const parts = data.parts?.map((packed) => unpack(packed)) ?? [];
const forms = new Map(parts.map((part) => [part, `${part.form} ${part.values} ${part.text}`]));
const [width, height] = data.pictureSize ?? [0, 0];
export const pictureSize = { width: width + 2 * MARGIN, height: height + 2 * MARGIN };

/** @param {number} record */
export const pictureOf = (record) => data.pictures?.[record]?.map((part) => parts[part]) ?? [];

/** @param {Shape} part */
const isSolid = (part) => part.form === Form.rect || part.form === Form.disc;

/**
 * @param {Box} box
 * @param {{x: number, y: number}} point
 * @param {number} reach
 */
const covers = (box, { x, y }, reach) =>
  Math.abs(x - box.x) <= box.width / 2 + reach && Math.abs(y - box.y) <= box.height / 2 + reach;

/**
 * The parts of one record's picture that the other's lacks.
 * @param {number} record
 * @param {number} other
 */
function ownParts(record, other) {
  const shared = new Set(pictureOf(other).map((part) => forms.get(part)));
  return pictureOf(record).filter((part) => !shared.has(forms.get(part)));
}

/**
 * Of the records that may follow one, those in which the piece at a point of its picture has moved or, for an
 * empty place, in which something has come there.
 * @param {number} record
 * @param {{x: number, y: number}} point
 * @param {number} reach of a finger
 * @returns {(next: number) => boolean}
 */
export function movesPieceAt(record, { x, y }, reach) {
  const point = { x: x - MARGIN, y: y - MARGIN };
  const pieces = pictureOf(record)
    .filter(isSolid)
    .map(boxOf)
    .filter((box) => box.width * box.height < BACKING_SHARE * width * height)
    .reverse();
  const piece = pieces.find((box) => covers(box, point, 0));
  if (piece) return (next) => ownParts(record, next).some((part) => covers(piece, boxOf(part), MARGIN / 4));
  return (next) => ownParts(next, record).some((part) => isSolid(part) && covers(boxOf(part), point, reach));
}

/**
 * What every goal's picture has, if that is more than all pictures have; or else one goal's.
 * @returns {{picture: Shape[], name: string}}
 */
export function goalPicture() {
  const goals = data.hasGoalMoves ? [] : members.filter((record) => has(record, Role.goal));
  const common = (/** @type {number[]} */ records) =>
    (data.pictures?.[records[0]] ?? []).filter((part) =>
      records.every((each) => data.pictures?.[each].includes(part)),
    );
  const shared = common(goals);
  const isTold = data.isWhole && data.isComplete && shared.length > common(members).length;
  if (!isTold) return { picture: pictureOf(goals[0]), name: "A goal" };
  return {
    picture: shared.map((part) => parts[part]),
    name: goals.length > 1 ? "What every goal has" : "The goal",
  };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Shape[]} picture
 * @param {import("./shapes.js").Frame} frame of its top left corner
 */
export function paintPicture(context, picture, { scale, x, y }) {
  paintAll(context, picture, { scale, x: x + MARGIN * scale, y: y + MARGIN * scale });
}

/**
 * Paints a record, and outlines the pieces that a move from `before` has put in new places.
 * @param {CanvasRenderingContext2D} context
 * @param {number} record
 * @param {number} before
 * @param {import("./shapes.js").Frame} frame
 */
export function paintMove(context, record, before, frame) {
  paintPicture(context, pictureOf(record), frame);
  if (!data.hasBoards) return;
  const moved = ownParts(record, before);
  const areaOf = (/** @type {Shape} */ part) => boxOf(part).width * boxOf(part).height;
  // What a piece has only uncovered, such as a length of peg, is small beside it.
  const largest = Math.max(...moved.filter(isSolid).map(areaOf));
  const solids = moved.filter((part) => isSolid(part) && areaOf(part) >= largest / 2);
  // Where like tiles only swap their letters, the tile under each new letter has moved.
  const under = (/** @type {Shape} */ part) =>
    pictureOf(record)
      .filter(isSolid)
      .reverse()
      .find((solid) => covers(boxOf(solid), boxOf(part), 0)) ?? [];
  context.beginPath();
  for (const box of (solids.length > 0 ? solids : moved.flatMap(under)).map(boxOf))
    context.roundRect(
      frame.x + (MARGIN + box.x - box.width / 2) * frame.scale,
      frame.y + (MARGIN + box.y - box.height / 2) * frame.scale,
      box.width * frame.scale,
      box.height * frame.scale,
      MARGIN,
    );
  context.setLineDash([]);
  context.fillStyle = theme.colour("gold");
  context.globalAlpha = MARK_OPACITY;
  context.fill();
  context.globalAlpha = 1;
  context.strokeStyle = theme.colour("text");
  context.lineWidth = MARK_WIDTH * Math.min(frame.scale, 1);
  context.stroke();
}

/**
 * One picture part of the way to the next. Like parts come in the same order, so water flows and tiles slide.
 * @param {Shape[]} from
 * @param {Shape[]} to
 * @param {number} share
 */
export function blend(from, to, share) {
  if (share >= 1) return to;
  // A part that is in both pictures stays put, wherever it comes in the order.
  const leaving = from.filter((shape) => !to.includes(shape));
  return to.map((shape) => {
    const isLike = (/** @type {Shape} */ old) =>
      old.form === shape.form && old.look === shape.look && old.values.length === shape.values.length;
    const index = from.includes(shape) ? -1 : leaving.findIndex(isLike);
    if (index < 0) return shape;
    const [old] = leaving.splice(index, 1);
    return {
      ...shape,
      values: shape.values.map((value, i) => old.values[i] + (value - old.values[i]) * share),
    };
  });
}
