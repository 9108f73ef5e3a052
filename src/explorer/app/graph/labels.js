// The labels and names that the figure lacks, or has too small, as far as the zoom has made room for them.
import { Role, data, has } from "../model/data.js";
import { arcsOut, head, moveOf, tail } from "../model/graph.js";
import { hasTable, rowsOf, variablesOf } from "../model/values.js";
import { labelOf, moveText } from "../model/words.js";
import { theme } from "../theme.js";
import { fullFigure } from "./figure.js";
import { lengthOf, lineOf, paintOutline, paintState, pointOn, tintColours } from "./marks.js";
import { NOTE_CORNER } from "./notes.js";
import { frameOf, isArcShown, isLegible, isReached } from "./paint-figure.js";
import { pictureOf } from "./pictures.js";
import { Form, font } from "./shapes.js";

/** @typedef {import("./notes.js").Notes} Notes */
/** @typedef {import("./notes.js").Note} Note */
/** @typedef {import("./paint-figure.js").Filter} Filter */

const MOST_STATES_LABELLED = 500;
const MOST_NAMES = 200;
/** Dots get labels, and lines names, once states stand this far apart on the screen. */
const SPACING_FOR_LABELS = 16;
const SPACING_FOR_NAMES = 40;
/** And only once the reader has come closer, as the figure itself has said all that suits the whole. */
const CLOSER = 1.2;

const LEAST_DOT = 5;
const LABEL_GAP = 7;
const SIDES = [1, -1, 0].flatMap((x) => [0, 1, -1].map((y) => [x, y])).filter(([x, y]) => x || y);
const NAME_SHARES = [0.4, 0.25, 0.6];
const FARTHEST_NAME = 300;
const WIDEST_LINE_SHARE = 0.8;
const MEAN_LETTER = 5.6;

/**
 * Keeps notes off the figure's own text.
 * @param {Notes} notes
 * @param {Filter} filter
 */
export function reserveText({ camera, context, taken }, filter) {
  if (!isLegible(camera)) return;
  const { figure, marks } = camera;
  for (const state of figure.labels.keys())
    if (isReached(filter, state) && camera.sees(camera.boxOf(state))) taken.push(camera.boxOf(state));
  for (const shape of [
    ...figure.backdrop,
    ...figure.upper.filter(({ form, state }) => form === Form.text && state < 0),
  ]) {
    if (shape.form !== Form.text || shape.values[2] !== 0) continue;
    const { x, y } = frameOf(camera, shape);
    context.font = font(shape.look.size * marks, shape.look.bold);
    const { width } = context.measureText(shape.text);
    const box = {
      x: x + shape.values[0] * marks + (width * (1 - shape.look.anchor)) / 2,
      y: y + shape.values[1] * marks,
      width,
      height: shape.look.size * marks,
    };
    if (camera.sees(box)) taken.push(box);
  }
}

/**
 * Breaks lines between words where they can be, and loses nothing.
 * @param {string[]} lines
 * @param {number} width
 */
function wrapped(lines, width) {
  const most = Math.max(Math.floor(width / MEAN_LETTER), 1);
  const piece = new RegExp(`.{1,${most}}(?=\\s|$)|.{1,${most}}`, "gu");
  return lines.flatMap((line) => line.match(piece) ?? [""]);
}

/**
 * Gives ways to label a state, the fullest first. None of them cuts off what tells it from the others.
 * @param {Notes} notes
 * @param {number[]} others the states in sight
 * @returns {(state: number) => Note[]}
 */
function labeller({ camera }, others) {
  /** @type {Map<string, {text: string, count: number}>} */
  const first = new Map();
  for (const { path, text } of others.flatMap((state) => rowsOf(variablesOf(state)))) {
    const known = first.get(path) ?? { text, count: 0 };
    first.set(path, { ...known, count: known.count + Number(text === known.text) });
  }
  return (state) => {
    const own = camera.figure.labels.get(state);
    if (!own && data.hasBoards && pictureOf(state).length > 0)
      return [{ lines: [], picture: { record: state } }];
    const differing =
      hasTable(state) && data.labelsAreVariables
        ? rowsOf(variablesOf(state)).filter(({ path }) => first.get(path)?.count !== others.length)
        : [];
    return [(own ?? labelOf(state)).split("\n"), differing.map(({ path, text }) => `${path} = ${text}`)]
      .filter((lines) => lines.length > 0)
      .map((lines) => ({ lines: wrapped(lines, camera.width * WIDEST_LINE_SHARE) }));
  };
}

/**
 * @param {Notes} notes
 * @param {Filter} filter
 * @param {number} state
 */
function chipColours({ camera }, { colouring }, state) {
  if (colouring) return { ...tintColours(colouring, state, true), text: theme.colour("text") };
  const isGold = camera.figure === fullFigure && has(state, Role.solution);
  const [fill, stroke, text] = (
    has(state, Role.start)
      ? ["text", "text", "page"]
      : isGold
        ? ["gold", "text", "onGold"]
        : ["page", "grey", "text"]
  ).map((name) => theme.colour(name));
  return { fill, stroke, text };
}

/**
 * Over a state whose own text is too small. Gives the outline that it then has.
 * @param {Notes} notes
 * @param {Filter} filter
 * @param {number} state
 * @param {Note} note
 * @param {import("./shapes.js").Box[]} dots whose middles must stay in sight
 */
function setOver(notes, filter, state, note, dots) {
  const [home, size] = [notes.camera.boxOf(state), notes.measure(note)];
  const ring = has(state, Role.goal) ? NOTE_CORNER : 0;
  const middles = dots
    .filter(({ x, y }) => x !== home.x || y !== home.y)
    .map((dot) => ({ ...dot, width: dot.width / 2, height: dot.height / 2 }));
  const box = notes.claim([{ ...home, width: size.width + ring, height: size.height + ring }], middles);
  if (!box) return undefined;
  const colours = chipColours(notes, filter, state);
  // In a much larger state, such as one that lists moves, it takes only the middle.
  const covers = home.height < 2 * box.height;
  const whole = {
    ...box,
    width: Math.max(box.width, home.width),
    height: Math.max(box.height, home.height),
    corner: Math.max(home.corner, NOTE_CORNER),
  };
  paintState(notes.context, covers ? whole : { ...box, corner: NOTE_CORNER }, state, colours);
  notes.write(note, { ...box, ...size }, colours.text);
  return whole;
}

/**
 * Beside a dot. Gives the dot's outline.
 * @param {Notes} notes
 * @param {number} state
 * @param {Note} note
 * @param {import("./shapes.js").Box[]} dots to keep clear of
 */
function setBeside(notes, state, note, dots) {
  const [home, size] = [notes.camera.boxOf(state), notes.measure(note)];
  const [dx, dy] = [(home.width + size.width) / 2 + LABEL_GAP, (home.height + size.height) / 2 + LABEL_GAP];
  const sides = SIDES.map(([x, y]) => ({ ...size, x: home.x + x * dx, y: home.y + y * dy }));
  const box = notes.claimOffWays(sides, dots);
  if (!box) return undefined;
  if (home.width < LEAST_DOT)
    paintOutline(
      notes.context,
      { ...home, width: LEAST_DOT, height: LEAST_DOT, corner: LEAST_DOT },
      { fill: theme.colour("muted") },
    );
  if (note.lines.length === 1) notes.write(note, box, theme.colour("text"), true);
  else notes.frame(note, box, { stroke: theme.colour("divider") });
  // A large label may lie as near to another dot as to its own.
  if (note.lines.length !== 1) notes.lead(box, home);
  return home;
}

/** The states in sight, and what room they leave. */
export class Labels {
  /**
   * The outlines of the states that have been labelled.
   * @type {Map<number, import("./marks.js").Outline>}
   */
  #done = new Map();

  /**
   * @param {Notes} notes
   * @param {Filter} filter
   */
  constructor(notes, filter) {
    const { camera } = notes;
    this.notes = notes;
    this.filter = filter;
    this.spacing = camera.figure.spacing * camera.zoom;
    this.isClose = camera.zoom >= CLOSER * camera.fittingZoom;
    const [x, y] = [camera.width / 2, camera.height / 2];
    const seen = camera.statesNear(x, y, x, y).filter((state) => isReached(filter, state));
    this.seen = seen.length <= MOST_STATES_LABELLED ? seen : [];
    this.dots = this.seen.map((state) => camera.boxOf(state));
    this.notesOf = labeller(notes, this.seen);
  }

  /**
   * Labels these states wherever the figure would have, had its text been large enough.
   * @param {number[]} chosen
   */
  restore(chosen = this.seen) {
    const { camera } = this.notes;
    if (!isLegible(camera) && !camera.figure.hasPictures)
      this.#label(chosen.filter((state) => camera.figure.labels.has(state)));
  }

  /**
   * Labels these dots, if the states stand apart.
   * @param {number[]} chosen
   */
  addToDots(chosen = this.isClose ? this.seen : []) {
    const { figure } = this.notes.camera;
    if (this.seen.length > 0 && this.spacing >= SPACING_FOR_LABELS)
      this.#label(chosen.filter((state) => !figure.labels.has(state)));
  }

  /** @param {number} named a state whose moves have their names already */
  addNames(named) {
    const { notes, filter } = this;
    const { camera } = notes;
    const isLost = camera.figure.allNamed && !isLegible(camera);
    if (camera.figure.allNamed ? !isLost : !this.isClose || this.spacing < SPACING_FOR_NAMES) return;
    const written = new Set(
      isLost ? [] : camera.figure.upper.filter(({ form }) => form === Form.text).map(({ arc }) => arc),
    );
    const arcs = this.seen
      .flatMap(arcsOut)
      .filter(
        (arc) =>
          isArcShown(filter, arc) &&
          !camera.figure.listed.has(arc) &&
          !written.has(arc) &&
          tail(arc) !== named &&
          head(arc) !== named,
      );
    // A name among crowded lines could belong to any of them.
    if (arcs.length > MOST_NAMES) return;
    for (const arc of arcs) {
      const [note, line] = [{ lines: [moveText(arc)] }, lineOf(camera, arc)];
      const [size, length] = [notes.measure(note), Math.min(lengthOf(line), FARTHEST_NAME)];
      const places = NAME_SHARES.map((share) => pointOn(line, share * length)).map(([x, y]) => ({
        x,
        y,
        ...size,
      }));
      const box = moveOf(arc).name && notes.claim(places, this.dots);
      if (box) notes.write(note, box, theme.colour("muted"), true);
    }
  }

  /** The axes' upright text, where the figure's own is too small. */
  restoreAxes() {
    const { notes } = this;
    const { camera } = notes;
    for (const { form, values, text } of isLegible(camera) ? [] : camera.figure.backdrop) {
      if (form !== Form.text || values[2] !== 0) continue;
      const note = { lines: [text] };
      const box = notes.claim(
        [
          {
            x: values[0] * camera.zoom + camera.x,
            y: values[1] * camera.zoom + camera.y,
            ...notes.measure(note),
          },
        ],
        this.dots,
      );
      if (box) notes.write(note, box, theme.colour("muted"), true);
    }
  }

  /**
   * A state on the screen, with any label that has been set over it.
   * @param {number} state
   * @param {number} margin
   */
  outlineOf(state, margin) {
    const { x, y, width, height, corner } = this.#done.get(state) ?? this.notes.camera.boxOf(state);
    return { x, y, width: width + 2 * margin, height: height + 2 * margin, corner: corner + margin };
  }

  /** @param {number[]} chosen */
  #label(chosen) {
    const { notes, filter, dots } = this;
    for (const state of chosen)
      for (const note of this.#done.has(state) ? [] : this.notesOf(state)) {
        const outline = notes.camera.figure.labels.has(state)
          ? setOver(notes, filter, state, note, dots)
          : setBeside(notes, state, note, dots);
        if (outline) this.#done.set(state, outline);
        if (outline) break;
      }
  }
}
