// Which part of the figure is on the screen.
import { data } from "./data.js";

export class Camera {
  zoom = 1;
  x = 0;
  y = 0;
  width = 1;
  height = 1;
  fitted = true;

  /** Marks grow with the zoom only until they are easy to see, unless names and heads are fitted round them. */
  get marks() {
    if (data.linesApart) return this.zoom;
    return Math.min(this.zoom, Math.max(1.5, Math.min(3, 12 / data.spacing)));
  }

  /** @returns {import("./shapes.js").Lens} */
  get lens() {
    return { zoom: this.zoom, x: this.x, y: this.y, marks: this.marks };
  }

  get fittingZoom() {
    return Math.min(this.width / data.width, this.height / (data.graph.bottom - data.graph.top + 24), 1.5);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.x += (width - this.width) / 2;
    this.y += (height - this.height) / 2;
    [this.width, this.height] = [Math.max(width, 1), Math.max(height, 1)];
    if (this.fitted) this.fit();
  }

  fit() {
    this.zoom = this.fittingZoom;
    this.centre(data.width / 2, (data.graph.top + data.graph.bottom) / 2);
    this.fitted = true;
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
    this.fitted = false;
  }

  /**
   * @param {number} factor
   * @param {number} x the point on the screen that stays put
   * @param {number} y
   */
  zoomBy(factor, x = this.width / 2, y = this.height / 2) {
    const most = Math.max(8, 150 / data.spacing);
    const zoom = Math.min(Math.max(this.zoom * factor, this.fittingZoom / 2), most);
    this.pan((x - this.x) * (1 - zoom / this.zoom), (y - this.y) * (1 - zoom / this.zoom));
    this.zoom = zoom;
  }

  /**
   * @param {number} x in the figure
   * @param {number} y
   * @param {number} margin on the screen, outward
   */
  sees(x, y, margin = 0) {
    const [across, down] = [x * this.zoom + this.x, y * this.zoom + this.y];
    return across > -margin && across < this.width + margin && down > -margin && down < this.height + margin;
  }
}
