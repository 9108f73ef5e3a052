// Paints the upper layer: the ways that are lit, the figure's text, and then all that the page adds.
import { head, tail } from "../model/graph.js";
import { theme } from "../theme.js";
import { paintLandmarks, paintTags } from "./callouts.js";
import { Labels, reserveText } from "./labels.js";
import { lineOf, paintArrows, paintOutline, pointOn } from "./marks.js";
import { Notes } from "./notes.js";
import { FigurePainter, isArcShown, isReached } from "./paint-figure.js";

/** @typedef {import("./camera.js").Camera} Camera */

/**
 * @typedef {object} Highlight
 * @property {number} state the state at hand, or -1
 * @property {number[]} behind arcs that lead to it
 * @property {number[]} ahead arcs that lead on from it
 * @property {number[]} own its arcs out, and then in
 * @property {number[]} found states that a search matches
 */

const WAY_WIDTH = 3.5;
const OWN_WIDTH = 1.6;
const FOUND_WIDTH = 2.5;
const MOST_OWN_ARCS = 400;
const MOST_SHUNNED = 500;
/** Notes keep off the state's own lines at these distances from it. */
const STUB_POINTS = [25, 60, 110];
const RING_GAP = 4;
const LEAST_RAISED = 6;
/** More matches than this are marked by dots, as rings would cover the graph. */
const MOST_RINGS = 300;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Highlight} highlight
 */
function paintWays(context, camera, { state, behind, ahead, own }) {
  const pen = { colour: theme.colour("text"), width: OWN_WIDTH, hasHalo: true };
  paintArrows(
    context,
    camera,
    own.filter((arc) => tail(arc) !== state),
    { ...pen, dash: [4, 4] },
  );
  paintArrows(
    context,
    camera,
    own.filter((arc) => tail(arc) === state),
    pen,
  );
  const way = { width: WAY_WIDTH, hasHalo: true };
  paintArrows(context, camera, ahead, {
    ...way,
    colour: theme.colour("purple"),
    dash: [0.1, WAY_WIDTH * 1.6],
  });
  paintArrows(context, camera, behind, { ...way, colour: theme.colour("blue") });
}

/**
 * @param {Labels} labels
 * @param {Highlight} highlight
 * @param {number[]} neighbours
 */
function paintRings(labels, { state, found }, neighbours) {
  const { context, camera } = labels.notes;
  const [amber, text, blue] = ["amber", "text", "blue"].map((name) => theme.colour(name));
  for (const each of found.filter((match) => match !== state)) {
    const isDot = found.length > MOST_RINGS && !camera.figure.labels.has(each);
    const box = labels.outlineOf(each, isDot ? 1 : RING_GAP - 1);
    if (camera.sees(box))
      paintOutline(context, box, isDot ? { fill: amber } : { stroke: amber, width: FOUND_WIDTH });
  }
  for (const each of neighbours)
    paintOutline(context, labels.outlineOf(each, RING_GAP / 2), { stroke: text, width: OWN_WIDTH });
  if (state >= 0)
    paintOutline(context, labels.outlineOf(state, RING_GAP), { stroke: blue, width: WAY_WIDTH });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {import("./paint-figure.js").Filter} filter
 * @param {Highlight} highlight
 */
export function paintOverlay(context, camera, filter, highlight) {
  const { state, behind, ahead } = highlight;
  const own = highlight.own.filter((arc) => isArcShown(filter, arc)).slice(0, MOST_OWN_ARCS);
  const ends = (/** @type {number[]} */ arcs) => [...new Set(arcs.flatMap((arc) => [tail(arc), head(arc)]))];
  const neighbours = ends(own).filter((each) => each !== state);
  const near = state < 0 ? [] : [state, ...neighbours];

  paintWays(context, camera, { ...highlight, own });
  const lit = [...near, ...ends([...behind, ...ahead])];
  const raised = lit.filter((each) => camera.boxOf(each).width >= LEAST_RAISED);
  new FigurePainter(context, camera, filter).paintUpper(new Set(raised));

  // Those that matter most choose their places first.
  const notes = new Notes(context, camera);
  const stubs = own.map((arc) => (tail(arc) === state ? lineOf(camera, arc) : lineOf(camera, arc).reverse()));
  notes.shunned = [
    ...lit.slice(0, MOST_SHUNNED).map((each) => camera.boxOf(each, RING_GAP)),
    ...stubs
      .flatMap((line) => STUB_POINTS.map((far) => pointOn(line, far)))
      .map(([x, y]) => ({ x, y, width: 1, height: 1 })),
  ].filter((box) => camera.sees(box));
  reserveText(notes, filter);
  const labels = new Labels(notes, filter);
  labels.restore(near);
  labels.restore();
  paintRings(labels, highlight, neighbours);
  if (state >= 0) notes.taken.push(labels.outlineOf(state, RING_GAP));
  labels.addToDots(near.slice(0, 1));
  paintLandmarks(notes, (each) => each !== state && isReached(filter, each));
  const tags = state >= 0 && camera.sees(camera.boxOf(state)) ? paintTags(notes, state, own) : [];
  labels.addToDots(neighbours);
  labels.addToDots();
  labels.addNames(tags.length > 0 ? state : -1);
  labels.restoreAxes();
  return tags;
}
