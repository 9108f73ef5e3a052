// Panels on leaders: the landmarks, and the moves of the state at hand, which can be tapped at any zoom.
import { data } from "../model/data.js";
import { head, tail } from "../model/graph.js";
import { changeLines, moveText, oneLine } from "../model/words.js";
import { theme } from "../theme.js";
import { SHORT_DASH, lengthOf, lineOf, pointOn } from "./marks.js";
import { isLegible } from "./paint-figure.js";
import { pictureOf, pictureSize } from "./pictures.js";

/** @typedef {import("./notes.js").Notes} Notes */
/** @typedef {import("./notes.js").Note} Note */
/** @typedef {import("./shapes.js").Box} Box */
/** @typedef {{box: Box, arc: number, state: number}} Tag a move, and the neighbour at its other end */

const MOST_TAGS = 16;
const MOST_TAG_LINES = 3;
const LONGEST_TAG_LINE = 44;
/** A neighbour nearer than this cannot be told from the state at hand, or tapped. */
const LEAST_APART = 30;
const SHARES_OF_A_LINE = [0.5, 0.35, 0.65, 0.22, 0.78];
/** On the way to a neighbour that is out of sight. */
const FARTHEST_TAG = 320;
const GAPS = [22, 50, 85, 125];
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6].map((turn) => (turn * Math.PI) / 6);
/** A picture is left out if it would take more than this share of the graph's shorter side. */
const LANDMARK_SHARE = 0.33;
const TAG_SHARE = 0.2;

/**
 * @param {Notes} notes
 * @param {number} record
 * @param {number} share
 * @param {number} [before]
 * @returns {Note["picture"]}
 */
function pictureIn({ camera }, record, share, before) {
  const fits =
    Math.max(pictureSize.width, pictureSize.height) <= share * Math.min(camera.width, camera.height);
  return fits && pictureOf(record).length > 0 ? { record, before } : undefined;
}

/**
 * Sets a note round a state, as near to an angle as there is room, and off the lit ways if it can be.
 * @param {Notes} notes
 * @param {Note} note
 * @param {Box} home
 * @param {number} angle
 * @param {Box[]} preferred places to try first
 */
function placeRound(notes, note, home, angle, preferred = []) {
  const size = notes.measure(note);
  const ring = GAPS.flatMap((gap) =>
    TURNS.map((turn) => ({
      ...size,
      x: home.x + Math.cos(angle + turn) * ((home.width + size.width) / 2 + gap),
      y: home.y + Math.sin(angle + turn) * ((home.height + size.height) / 2 + gap),
    })),
  );
  const boxes = [...preferred.map((box) => ({ ...box, ...size })), ...ring];
  return notes.claimOffWays(boxes);
}

/**
 * @param {Notes} notes
 * @param {(state: number) => boolean} isShown
 */
export function paintLandmarks(notes, isShown) {
  const { camera } = notes;
  const share = Math.min(camera.zoom, 1);
  for (const { state, word, dx, dy } of camera.figure.landmarks) {
    const home = camera.boxOf(state);
    if (!isShown(state) || !camera.sees(home)) continue;
    const note = { lines: [word], isHeaded: true, picture: pictureIn(notes, state, LANDMARK_SHARE) };
    const box = placeRound(notes, note, home, Math.atan2(dy, dx), [
      { ...home, x: home.x + dx * share, y: home.y + dy * share },
    ]);
    if (!box) continue;
    notes.lead(box, home);
    notes.frame(note, box, { stroke: theme.colour("muted") });
  }
}

/** @param {string[]} lines */
function shortened(lines) {
  const kept = lines.length > MOST_TAG_LINES ? [...lines.slice(0, MOST_TAG_LINES - 1), "…"] : lines;
  return kept.map((line) =>
    line.length > LONGEST_TAG_LINE ? `${line.slice(0, LONGEST_TAG_LINE - 1)}…` : line,
  );
}

/**
 * A move's name, and where it leads.
 * @param {Notes} notes
 * @param {string[]} names
 * @param {number} state
 * @param {number} other
 * @returns {Note}
 */
function fullNote(notes, names, state, other) {
  if (data.hasBoards)
    return { lines: names, isHeaded: true, picture: pictureIn(notes, other, TAG_SHARE, state) };
  const changed = changeLines(state, other);
  return { lines: [...names, ...shortened(changed.length > 0 ? changed : [oneLine(other)])], isHeaded: true };
}

/**
 * The arcs to each neighbour or, where there are none, from it.
 * @param {number} state
 * @param {number[]} arcs out of it, and then into it
 */
function byNeighbour(state, arcs) {
  /** @type {Map<number, number[]>} */
  const neighbours = new Map();
  for (const arc of new Set(arcs)) {
    const other = tail(arc) === state ? head(arc) : tail(arc);
    const known = neighbours.get(other) ?? [];
    if (known.length === 0 || tail(known[0]) === tail(arc)) neighbours.set(other, [...known, arc]);
  }
  return [...neighbours].slice(0, MOST_TAGS);
}

/**
 * Finds room for one neighbour's moves: on their line, beside it, or else round the state at hand.
 * @param {Notes} notes
 * @param {number} state
 * @param {number} other
 * @param {number[]} arcs between them
 * @returns {{box?: Box, note: Note, target?: Box} | undefined} none if the figure names them itself
 */
function placeTag(notes, state, other, arcs) {
  const { camera } = notes;
  const [home, there] = [camera.boxOf(state), camera.boxOf(other)];
  const isOut = tail(arcs[0]) === state;
  const isApart = Math.hypot(there.x - home.x, there.y - home.y) >= LEAST_APART;
  const isPlain = isApart && camera.sees(there);
  if (camera.figure.allNamed && isLegible(camera) && (isPlain || other === state)) return undefined;
  const brief = { lines: shortened(arcs.map((arc) => (isOut ? "" : "in: ") + moveText(arc))) };
  const full = isOut ? fullNote(notes, brief.lines, state, other) : brief;
  const angle = Math.atan2(there.y - home.y, there.x - home.x);
  if (!isApart) return { note: full, box: placeRound(notes, full, home, angle), target: there };

  const line = isOut ? lineOf(camera, arcs[0]) : lineOf(camera, arcs[0]).reverse();
  const length = isPlain ? lengthOf(line) : Math.min(lengthOf(line), FARTHEST_TAG);
  const places = SHARES_OF_A_LINE.map((share) => pointOn(line, share * length)).map(([x, y]) => ({
    x,
    y,
    width: 0,
    height: 0,
  }));
  const note = isPlain ? brief : full;
  const onLine = notes.claim(
    places.map((place) => ({ ...place, ...notes.measure(note) })),
    [there],
  );
  if (onLine) return { note, box: onLine };
  const target = places.find((place) => camera.sees(place)) ?? home;
  return { note: full, box: placeRound(notes, full, target, angle + Math.PI / 2), target };
}

/**
 * Names the moves of the state at hand.
 * @param {Notes} notes
 * @param {number} state
 * @param {number[]} arcs out of it, and then into it
 * @returns {Tag[]}
 */
export function paintTags(notes, state, arcs) {
  const placed = byNeighbour(state, arcs).flatMap(([other, own]) => {
    const tag = placeTag(notes, state, other, own);
    return tag?.box ? [{ ...tag, box: tag.box, arc: own[0], state: other }] : [];
  });
  for (const { box, target } of placed) if (target) notes.lead(box, target);
  for (const { arc, note, box } of placed)
    notes.frame(note, box, { stroke: theme.colour("text"), dash: tail(arc) === state ? [] : SHORT_DASH });
  return placed;
}
