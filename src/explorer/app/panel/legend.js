// What the graph's marks and colours mean, and the switches that change them.
import { isLegible } from "../graph/paint-figure.js";
import { Form, paintAll, sizedContext } from "../graph/shapes.js";
import { data } from "../model/data.js";
import { range } from "../model/graph.js";
import { theme } from "../theme.js";
import { create, element } from "./dom.js";

const colourings = [data.byDepth, data.byGoal, ...data.byVariables].filter(
  (colouring) => colouring !== undefined,
);

/** @param {number} tint */
const colourOf = (tint) => theme.palette[data.tintInks[tint][0]];

/**
 * @param {string} className
 * @param {string} background
 */
function swatch(className, background) {
  const made = create("span", className);
  made.style.background = background;
  return made;
}

/** @param {import("../model/data.js").Colouring} colouring */
function keysOf({ scale, keys }) {
  const items = keys.map(({ tint, name }) => create("li", "", swatch("swatch", colourOf(tint)), name));
  if (!scale) return items;
  const bar = swatch("swatch scale", `linear-gradient(to right, ${range(0, data.scaleSteps).map(colourOf)})`);
  return [create("li", "", String(scale[0]), bar, String(scale[1])), ...items];
}

/** @param {Set<number>} hidden */
const keysOfKinds = (hidden) =>
  data.kinds
    .filter(({ kind }) => !hidden.has(kind))
    .map(({ name, ink }) => create("li", "", swatch("swatch", theme.palette[ink]), name || "other"));

/** @param {boolean} isOpen */
function open(isOpen) {
  element("legend-toggle").ariaExpanded = String(isOpen);
  element("key").hidden = !isOpen;
}

export class Legend {
  #menu = element("colour", HTMLSelectElement);
  #hidesAnswer = false;

  /** @param {import("../graph/stage.js").Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.#menu.append(...colourings.map(({ title }) => new Option(`Colour by ${title}`)));
    this.#menu.addEventListener("change", () => this.show(this.#hidesAnswer));
    element("legend-toggle").addEventListener("click", () => open(element("key").hidden));
    this.#addKindSwitches();
  }

  /** @param {boolean} hidesAnswer */
  show(hidesAnswer) {
    this.#hidesAnswer = hidesAnswer;
    const byGoal = data.byGoal && this.#menu.options[colourings.indexOf(data.byGoal) + 1];
    if (byGoal) byGoal.disabled = hidesAnswer;
    if (byGoal?.selected && hidesAnswer) this.#menu.selectedIndex = 0;
    const colouring = colourings[this.#menu.selectedIndex - 1];
    this.stage.narrow({ colouring });
    const { hiddenKinds } = this.stage.filter;
    const keys = colouring ? keysOf(colouring) : hiddenKinds.size > 0 ? keysOfKinds(hiddenKinds) : undefined;
    element("colour-keys").hidden = !keys;
    element("colour-keys").replaceChildren(...(keys ?? []));

    const { legend, legendSize } = this.stage.camera.figure;
    const [width, height] = legendSize;
    const canvas = element("legend", HTMLCanvasElement);
    canvas.hidden = legend.length === 0 || keys !== undefined;
    element("legend-toggle").hidden = canvas.hidden && element("kinds").hidden;
    canvas.style.width = `${width}px`;
    canvas.ariaLabel = legend.flatMap(({ form, text }) => (form === Form.text ? [text] : [])).join("; ");
    paintAll(sizedContext(canvas, width, height), legend, { scale: 1, x: 0, y: 0 });
  }

  /** It begins open, unless the graph needs the room. */
  openIfRoom() {
    const { camera, element: graph } = this.stage;
    camera.resize(graph.clientWidth, graph.clientHeight);
    open(isLegible(camera) && matchMedia("(min-width: 721px) and (min-height: 501px)").matches);
  }

  #addKindSwitches() {
    element("kinds").hidden = data.kinds.length < 2;
    for (const { name, kind } of data.kinds) {
      const box = Object.assign(create("input"), { type: "checkbox", checked: true });
      box.addEventListener("change", () => {
        const hiddenKinds = new Set(this.stage.filter.hiddenKinds);
        if (box.checked) hiddenKinds.delete(kind);
        else hiddenKinds.add(kind);
        this.stage.narrow({ hiddenKinds });
        this.show(this.#hidesAnswer);
      });
      element("kinds").append(create("label", "", box, name || "other"));
    }
  }
}
