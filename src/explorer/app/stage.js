// The canvas. The figure is painted into a layer of its own, so a click or a drag only has to copy it.
import { Camera } from "./camera.js";
import { data, stateCount, xOf, yOf } from "./data.js";
import { paintGraph, stateSizes } from "./graph-layer.js";
import { paintHighlight } from "./overlay.js";
import { sizedContext } from "./shapes.js";

/** A figure with more shapes than this is painted afresh only once the view has come to rest. */
const MOST_SHAPES_A_FRAME = 3000;
const REST_MS = 160;

export class Stage {
  camera = new Camera();
  /** @type {Set<number>} */
  hiddenInks = new Set();
  /** @type {import("./overlay.js").Highlight} */
  highlight = { state: -1, behind: [], ahead: [], found: [] };
  /** Whether to leave the solution unmarked. */
  unsolved = false;
  /** True while a pointer is down. */
  held = false;

  #figure = document.createElement("canvas");
  #overlay = document.createElement("canvas");
  #painted = { zoom: 1, x: 0, y: 0, width: 1, height: 1 };
  #stale = true;
  #frame = 0;
  #rest = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./theme.js").Theme} theme
   */
  constructor(canvas, theme) {
    this.canvas = canvas;
    this.theme = theme;
    theme.addEventListener("change", () => this.repaint());
    this.camera.resize(canvas.clientWidth, canvas.clientHeight);
    new ResizeObserver(() => {
      this.camera.resize(canvas.clientWidth, canvas.clientHeight);
      this.moved();
    }).observe(canvas);
  }

  repaint() {
    this.#stale = true;
    this.#schedule();
  }

  /** Call after changing the camera. */
  moved() {
    const { zoom, x, y, width, height } = this.camera;
    if (JSON.stringify({ zoom, x, y, width, height }) === JSON.stringify(this.#painted))
      return this.#schedule();
    if (data.graph.shapes.length <= MOST_SHAPES_A_FRAME) return this.repaint();
    clearTimeout(this.#rest);
    if (!this.held) this.#rest = window.setTimeout(() => this.repaint(), REST_MS);
    this.#schedule();
  }

  /** @param {Partial<import("./overlay.js").Highlight>} changes */
  show(changes) {
    Object.assign(this.highlight, changes);
    this.#schedule();
  }

  /**
   * Zooms about the state at hand if that is in view, so that it stays there.
   * @param {number} factor
   */
  zoomBy(factor) {
    const { state } = this.highlight;
    const { zoom, x, y } = this.camera;
    if (state < 0 || !this.camera.sees(xOf(state), yOf(state))) this.camera.zoomBy(factor);
    else this.camera.zoomBy(factor, xOf(state) * zoom + x, yOf(state) * zoom + y);
  }

  /** @param {number} state */
  bringIntoView(state) {
    if (this.camera.fitted || this.camera.sees(xOf(state), yOf(state), -30)) return;
    this.camera.centre(xOf(state), yOf(state));
    this.moved();
  }

  /**
   * The state at a point of the screen, or the nearest within reach, or -1.
   * @param {number} across
   * @param {number} down
   * @param {number} reach
   */
  stateAt(across, down, reach) {
    const { zoom, x, y, marks } = this.camera.lens;
    let [nearest, least] = [-1, Infinity];
    for (let state = 0; state < stateCount; state++) {
      const dx = Math.abs(xOf(state) * zoom + x - across);
      const dy = Math.abs(yOf(state) * zoom + y - down);
      const inReach = dx < stateSizes[state][0] * marks + reach && dy < stateSizes[state][1] * marks + reach;
      if (inReach && dx * dx + dy * dy < least) [nearest, least] = [state, dx * dx + dy * dy];
    }
    return nearest;
  }

  #schedule() {
    if (this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw() {
    const { zoom, x, y, width, height } = this.camera;
    if (this.#stale) {
      const written = paintGraph(
        sizedContext(this.#figure, width, height),
        this.camera,
        this.theme,
        this.hiddenInks,
        this.unsolved,
      );
      Object.assign(this.canvas.dataset, { labels: written.labels, names: written.names });
      this.#painted = { zoom, x, y, width, height };
      this.#stale = false;
    }
    paintHighlight(
      sizedContext(this.#overlay, width, height),
      this.camera.lens,
      this.theme,
      this.highlight,
      this.unsolved,
    );

    const context = sizedContext(this.canvas, width, height);
    const old = this.#painted;
    const growth = zoom / old.zoom;
    context.drawImage(
      this.#figure,
      x - old.x * growth,
      y - old.y * growth,
      old.width * growth,
      old.height * growth,
    );
    context.drawImage(this.#overlay, 0, 0, width, height);
    this.canvas.dataset.view = `${zoom} ${x} ${y}`;
  }
}
