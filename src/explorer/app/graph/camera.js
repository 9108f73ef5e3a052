// Which part of a figure is on the screen.

const FIT_MARGIN = 24;
const MOST_FITTING_ZOOM = 1.5;
const MOST_ZOOM_OF_A_DIAGRAM = 4;
/** At the deepest zoom neighbours are this far apart, which leaves room for the longest labels. */
const WIDEST_SPACING = 700;
const LEAST_DEEPEST_ZOOM = 8;
/** Marks grow to between these scales, and the more so the closer the states stand. */
const MARK_SCALES = [1.5, 3];
const CLOSE_SPACING = 12;

export class Camera {
  zoom = 1;
  x = 0;
  y = 0;
  width = 1;
  height = 1;
  isFitted = true;

  /** @param {import("./figure.js").Figure} figure */
  constructor(figure) {
    this.figure = figure;
  }

  /** Marks grow with the zoom only until they are easy to see, unless names and heads are fitted round them. */
  get marks() {
    if (this.figure.linesApart) return this.zoom;
    const [least, most] = MARK_SCALES;
    return Math.min(this.zoom, Math.max(least, Math.min(most, CLOSE_SPACING / this.figure.spacing)));
  }

  get fittingZoom() {
    const [left, top, right, bottom] = this.figure.bounds;
    return Math.min(
      this.width / (right - left + FIT_MARGIN),
      this.height / (bottom - top + FIT_MARGIN),
      MOST_FITTING_ZOOM,
    );
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.x += (width - this.width) / 2;
    this.y += (height - this.height) / 2;
    [this.width, this.height] = [Math.max(width, 1), Math.max(height, 1)];
    if (this.isFitted) this.fit();
  }

  fit() {
    const [left, top, right, bottom] = this.figure.bounds;
    this.zoom = this.fittingZoom;
    this.centre((left + right) / 2, (top + bottom) / 2);
    this.isFitted = true;
  }

  /**
   * @param {number} x in the figure
   * @param {number} y
   */
  centre(x, y) {
    this.pan(this.width / 2 - x * this.zoom - this.x, this.height / 2 - y * this.zoom - this.y);
  }

  /**
   * @param {number} dx on the screen
   * @param {number} dy
   */
  pan(dx, dy) {
    this.x += dx;
    this.y += dy;
    this.isFitted = false;
  }

  /**
   * @param {number} factor
   * @param {number} x the point on the screen that stays put
   * @param {number} y
   */
  zoomBy(factor, x = this.width / 2, y = this.height / 2) {
    const { linesApart, spacing } = this.figure;
    const most = linesApart ? MOST_ZOOM_OF_A_DIAGRAM : Math.max(LEAST_DEEPEST_ZOOM, WIDEST_SPACING / spacing);
    const zoom = Math.min(Math.max(this.zoom * factor, this.fittingZoom / 2), most);
    this.pan((x - this.x) * (1 - zoom / this.zoom), (y - this.y) * (1 - zoom / this.zoom));
    this.zoom = zoom;
  }

  /**
   * A state on the screen.
   * @param {number} state
   * @param {number} margin round it
   */
  boxOf(state, margin = 0) {
    const { zoom, marks, figure } = this;
    const outline = figure.outline(state);
    return {
      x: figure.xs[state] * zoom + this.x,
      y: figure.ys[state] * zoom + this.y,
      width: 2 * (outline[0] * marks + margin),
      height: 2 * (outline[1] * marks + margin),
      corner: outline[2] * marks + margin,
    };
  }

  /**
   * The states whose centres lie within some reach of a point of the screen.
   * @param {number} x
   * @param {number} y
   * @param {number} across
   * @param {number} down
   */
  statesNear(x, y, across, down) {
    const { xs, ys } = this.figure;
    const [left, top, found] = [this.x - x, this.y - y, /** @type {number[]} */ ([])];
    for (let state = 0; state < xs.length; state++)
      if (Math.abs(xs[state] * this.zoom + left) <= across && Math.abs(ys[state] * this.zoom + top) <= down)
        found.push(state);
    return found;
  }

  /**
   * Whether any of a box is on the screen.
   * @param {import("./shapes.js").Box} box
   */
  sees({ x, y, width, height }) {
    return (
      Math.abs(2 * x - this.width) < this.width + width &&
      Math.abs(2 * y - this.height) < this.height + height
    );
  }

  /**
   * Whether all of it is.
   * @param {import("./shapes.js").Box} box
   */
  holds({ x, y, width, height }) {
    return (
      Math.abs(2 * x - this.width) <= this.width - width &&
      Math.abs(2 * y - this.height) <= this.height - height
    );
  }
}
