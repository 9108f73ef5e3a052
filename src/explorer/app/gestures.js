// Mouse, touch and keyboard on the canvas.

const KEY_PAN = 60;
export const ZOOM_STEP = 1.5;

/**
 * @param {import("./stage.js").Stage} stage
 * @param {(state: number) => void} choose given -1 for a click on nothing
 */
export function watchPointers(stage, choose) {
  const { canvas, camera } = stage;
  /** @type {Map<number, number[]>} */
  const pointers = new Map();
  let travelled = 0;

  /** The pointers' middle, and how far apart they are. */
  const grip = () => {
    const [a, b = a] = [...pointers.values()];
    return { x: (a[0] + b[0]) / 2, y: (a[1] + b[1]) / 2, spread: Math.hypot(a[0] - b[0], a[1] - b[1]) };
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
    travelled = pointers.size > 1 ? Infinity : 0;
    stage.held = true;
  });

  canvas.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) {
      canvas.style.cursor = stage.stateAt(event.offsetX, event.offsetY, 4) < 0 ? "" : "pointer";
      return;
    }
    const before = grip();
    const [x, y] = pointers.get(event.pointerId) ?? [];
    travelled = Math.max(travelled, Math.hypot(event.offsetX - x, event.offsetY - y));
    if (travelled < 5) return; // a click may wobble
    pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
    const after = grip();
    camera.pan(after.x - before.x, after.y - before.y);
    if (before.spread > 0) camera.zoomBy(after.spread / before.spread, after.x, after.y);
    stage.moved();
  });

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (!pointers.delete(event.pointerId)) return;
    stage.held = pointers.size > 0;
    stage.moved();
    if (event.type === "pointerup" && travelled < 5)
      choose(stage.stateAt(event.offsetX, event.offsetY, event.pointerType === "touch" ? 16 : 6));
  };
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);

  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const speed = event.deltaMode ? 0.08 : event.ctrlKey ? 0.01 : 0.002;
      camera.zoomBy(Math.exp(-event.deltaY * speed), event.offsetX, event.offsetY);
      stage.moved();
    },
    { passive: false },
  );
}

/**
 * @param {import("./stage.js").Stage} stage
 * @param {(state: number) => void} choose
 */
export function watchKeys(stage, choose) {
  const { canvas, camera } = stage;
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowLeft: () => camera.pan(KEY_PAN, 0),
    ArrowRight: () => camera.pan(-KEY_PAN, 0),
    ArrowUp: () => camera.pan(0, KEY_PAN),
    ArrowDown: () => camera.pan(0, -KEY_PAN),
    "+": () => stage.zoomBy(ZOOM_STEP),
    "=": () => stage.zoomBy(ZOOM_STEP),
    "-": () => stage.zoomBy(1 / ZOOM_STEP),
    0: () => camera.fit(),
    Enter: () => choose(stage.stateAt(camera.width / 2, camera.height / 2, Infinity)),
    Escape: () => choose(-1),
  };
  document.addEventListener("keydown", (event) => {
    const isForGraph = event.target === canvas || event.target === document.body;
    if (!isForGraph || event.ctrlKey || event.metaKey || event.altKey || !(event.key in actions)) return;
    event.preventDefault();
    actions[event.key]();
    stage.moved();
  });
}
