// The heading, the legend, and the switches that change how the graph looks.
import { data } from "./data.js";
import { create, element } from "./dom.js";
import { ZOOM_STEP } from "./gestures.js";
import { paintBox, unpack } from "./shapes.js";

export function fillHeader() {
  element("heading").textContent = data.heading;
  element("facts").textContent = data.facts;
  element("caption").textContent = `${data.caption} ${data.verdict}`.trim();
  element("key").hidden = data.legend.shapes.length === 0;
  element("key", HTMLDetailsElement).open = innerWidth > 720 && innerHeight > 600;
}

/** @param {import("./stage.js").Stage} stage */
function addKindSwitches(stage) {
  element("kinds").hidden = data.kinds.length === 0;
  for (const { name, ink } of data.kinds) {
    const box = Object.assign(document.createElement("input"), { type: "checkbox", checked: true });
    box.addEventListener("change", () => {
      if (box.checked) stage.hiddenInks.delete(ink);
      else stage.hiddenInks.add(ink);
      stage.repaint();
    });
    const label = create("label");
    label.append(box, name);
    element("kinds").append(label);
  }
}

/** @param {import("./stage.js").Stage} stage */
export function addControls(stage) {
  const { camera, theme } = stage;
  const zooms = {
    "zoom-in": () => stage.zoomBy(ZOOM_STEP),
    "zoom-out": () => stage.zoomBy(1 / ZOOM_STEP),
    fit: () => camera.fit(),
  };
  for (const [id, action] of Object.entries(zooms))
    element(id).addEventListener("click", () => {
      action();
      stage.moved();
    });
  addKindSwitches(stage);

  const { top, bottom, shapes } = data.legend;
  const followTheme = () => {
    element("theme").textContent = theme.dark ? "Light" : "Dark";
    paintBox(
      element("legend", HTMLCanvasElement),
      shapes.map(unpack),
      theme.palette,
      { left: 22, top, width: data.width - 40, height: bottom - top },
      1.1,
    );
  };
  followTheme();
  theme.addEventListener("change", followTheme);
  element("theme").addEventListener("click", () => theme.set(!theme.dark));
}
