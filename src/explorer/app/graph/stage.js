// The graph on the screen. Its lines have a layer of their own, so that a click need not paint them again.
import { arcCount } from "../model/graph.js";
import { theme } from "../theme.js";
import { Camera } from "./camera.js";
import { fullFigure } from "./figure.js";
import { paintOverlay } from "./overlay.js";
import { FigurePainter, isReached } from "./paint-figure.js";
import { sizedContext } from "./shapes.js";

/** A graph with more arcs than this only slides with the view, and is painted afresh once that has come to rest. */
const MOST_ARCS_A_FRAME = 1000;
const REST_MS = 160;
/** The state at hand is kept this far from the edge, which leaves room for its moves' names. */
const CLEARANCE = 50;

export class Stage {
  camera = new Camera(fullFigure);
  /** @type {import("./paint-figure.js").Filter} */
  filter = { hiddenKinds: new Set(), depth: Infinity };
  /** @type {import("./overlay.js").Highlight} */
  highlight = { state: -1, behind: [], ahead: [], own: [], found: [] };
  /** True while a pointer is down. */
  isHeld = false;

  /** @type {import("./callouts.js").Tag[]} */
  #tags = [];
  #painted = { zoom: 1, x: 0, y: 0, width: 0, height: 0 };
  #isLowerStale = true;
  #isUpperStale = true;
  #frame = 0;
  #rest = 0;

  /** @param {HTMLElement} element with a canvas for each layer */
  constructor(element) {
    this.element = element;
    const [lower, upper] = element.querySelectorAll("canvas");
    this.lower = lower;
    this.upper = upper;
    theme.addEventListener("change", () => this.repaint());
    new ResizeObserver(() => this.moved()).observe(element);
  }

  repaint() {
    this.#isLowerStale = true;
    this.#schedule();
  }

  /** Call after changing the camera. */
  moved() {
    clearTimeout(this.#rest);
    if (arcCount <= MOST_ARCS_A_FRAME) return this.repaint();
    if (!this.isHeld) this.#rest = window.setTimeout(() => this.#hasMoved() && this.repaint(), REST_MS);
    this.#schedule();
  }

  /** @param {import("./figure.js").Figure} figure */
  use(figure) {
    if (figure === this.camera.figure) return;
    this.camera.figure = figure;
    this.camera.fit();
    this.repaint();
  }

  /** @param {Partial<import("./paint-figure.js").Filter>} changes */
  narrow(changes) {
    const filter = { ...this.filter, ...changes };
    const keys = /** @type {(keyof typeof filter)[]} */ (Object.keys(changes));
    if (keys.some((key) => filter[key] !== this.filter[key])) this.repaint();
    this.filter = filter;
  }

  /** @param {Partial<import("./overlay.js").Highlight>} changes */
  show(changes) {
    const { camera } = this;
    const { state = -1 } = changes;
    const isNew = state >= 0 && state !== this.highlight.state;
    Object.assign(this.highlight, changes);
    if (isNew && !camera.isFitted && !camera.holds(camera.boxOf(state, CLEARANCE)))
      camera.centre(camera.figure.xs[state], camera.figure.ys[state]);
    this.#isUpperStale = true;
    this.#schedule();
  }

  /**
   * Zooms about the state at hand if that is in view, so that it stays there.
   * @param {number} factor
   */
  zoomBy(factor) {
    const box = this.highlight.state >= 0 && this.camera.boxOf(this.highlight.state);
    if (box && this.camera.sees(box)) this.camera.zoomBy(factor, box.x, box.y);
    else this.camera.zoomBy(factor);
    this.moved();
  }

  fit() {
    this.camera.fit();
    this.moved();
  }

  /**
   * What is at a point of the screen: a move's tag, or else the nearest state within reach.
   * @param {number} x
   * @param {number} y
   * @param {number} reach
   * @returns {{state: number, arc: number}}
   */
  pick(x, y, reach) {
    const gap = (/** @type {import("./shapes.js").Box} */ box) =>
      Math.max(Math.abs(box.x - x) - box.width / 2, Math.abs(box.y - y) - box.height / 2);
    const tags = reach === Infinity || this.#hasMoved() ? [] : this.#tags;
    const tag = tags.find(({ box }) => gap(box) <= 0);
    if (tag) return tag;
    let [nearest, least] = [{ state: -1, arc: -1 }, Infinity];
    const within = reach + this.camera.figure.reach * this.camera.marks;
    for (const state of this.camera.statesNear(x, y, within, within)) {
      const box = this.camera.boxOf(state);
      const outside = gap(box);
      // Any state under the point goes before those that are only near it.
      const far = outside <= 0 ? -1 / Math.hypot(box.x - x, box.y - y) : outside;
      if (outside < reach && far < least && isReached(this.filter, state))
        [nearest, least] = [{ state, arc: -1 }, far];
    }
    return tags.find(({ box }) => gap(box) < Math.min(reach, least)) ?? nearest;
  }

  #hasMoved() {
    const keys = /** @type {const} */ (["zoom", "x", "y", "width", "height"]);
    return keys.some((key) => this.#painted[key] !== this.camera[key]);
  }

  #schedule() {
    this.element.ariaBusy = "true";
    if (this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw() {
    const { camera, element, filter, highlight } = this;
    const { clientWidth, clientHeight } = element;
    const isResized = clientWidth > 0 && (clientWidth !== camera.width || clientHeight !== camera.height);
    if (isResized) camera.resize(clientWidth, clientHeight);
    const { zoom, x, y, width, height } = camera;
    if (this.#isLowerStale || isResized || (this.#isUpperStale && this.#hasMoved())) {
      new FigurePainter(sizedContext(this.lower, width, height), camera, filter).paintLower();
      this.#painted = { zoom, x, y, width, height };
      this.#isUpperStale = true;
    }
    if (this.#isUpperStale)
      this.#tags = paintOverlay(sizedContext(this.upper, width, height), camera, filter, highlight);
    this.#isLowerStale = this.#isUpperStale = false;

    const growth = zoom / this.#painted.zoom;
    const slide = `translate(${x - this.#painted.x * growth}px, ${y - this.#painted.y * growth}px) scale(${growth})`;
    this.lower.style.transform = this.upper.style.transform = slide;
    this.lower.classList.toggle("dimmed", highlight.state >= 0);
    element.dataset.view = `${zoom} ${x} ${y}`;
    element.ariaBusy = String(this.#hasMoved());
  }
}
