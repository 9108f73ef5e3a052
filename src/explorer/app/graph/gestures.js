// Mouse, touch and keyboard on the graph.

const KEY_PAN = 60;
export const ZOOM_STEP = 1.5;
/** A click may wobble this far. */
const WOBBLE = 5;
const MOUSE_REACH = 6;
const FINGER_REACH = 16;
/** Zoom for each unit of a wheel that counts lines, of a pinch on a touchpad, and of any other wheel. */
const WHEEL_SPEEDS = { lines: 0.08, pinch: 0.01, pixels: 0.002 };

/** @typedef {(picked: {state: number, arc: number}) => void} Choose given -1 for a click on nothing */

/**
 * @param {import("./stage.js").Stage} stage
 * @param {Choose} choose
 */
export function watchPointers(stage, choose) {
  const { element, camera } = stage;
  /** @type {Map<number, number[]>} */
  const pointers = new Map();
  let travelled = 0;
  let reach = MOUSE_REACH;

  /** @param {MouseEvent} event */
  const placeOf = (event) => {
    const { left, top } = element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  /** The pointers' middle, and how far apart they are. */
  const grip = () => {
    const [a, b = a] = [...pointers.values()];
    return { x: (a[0] + b[0]) / 2, y: (a[1] + b[1]) / 2, spread: Math.hypot(a[0] - b[0], a[1] - b[1]) };
  };
  /** Where the last pointer came down: a browser may move a tap's click to a button nearby. */
  let pressed = [0, 0];

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, (pressed = placeOf(event)));
    travelled = pointers.size > 1 ? Infinity : 0;
    reach = event.pointerType === "touch" ? FINGER_REACH : MOUSE_REACH;
    stage.isHeld = true;
  });

  element.addEventListener("pointermove", (event) => {
    const [x, y] = placeOf(event);
    const last = pointers.get(event.pointerId);
    if (!last) {
      element.style.cursor = stage.pick(x, y, MOUSE_REACH).state < 0 ? "" : "pointer";
      return;
    }
    const before = grip();
    travelled = Math.max(travelled, Math.hypot(x - last[0], y - last[1]));
    if (travelled < WOBBLE) return;
    pointers.set(event.pointerId, [x, y]);
    const after = grip();
    camera.pan(after.x - before.x, after.y - before.y);
    if (before.spread > 0) camera.zoomBy(after.spread / before.spread, after.x, after.y);
    stage.moved();
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
    element.addEventListener(type, (event) => {
      if (!pointers.delete(event.pointerId)) return;
      stage.isHeld = pointers.size > 0;
      if (travelled >= WOBBLE) stage.moved();
    });

  // The second half of a double click would land on whatever the first had put there.
  element.addEventListener("click", (event) => {
    if (travelled < WOBBLE && event.detail <= 1) choose(stage.pick(pressed[0], pressed[1], reach));
  });

  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const speed = WHEEL_SPEEDS[event.deltaMode ? "lines" : event.ctrlKey ? "pinch" : "pixels"];
      const [x, y] = placeOf(event);
      camera.zoomBy(Math.exp(-event.deltaY * speed), x, y);
      stage.moved();
    },
    { passive: false },
  );
}

/**
 * Whether the control in focus has its own use for a key.
 * @param {EventTarget | null} target
 * @param {string} key
 */
function takesKey(target, key) {
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches("input[type=search]")) return true;
  if (key === "Enter") return target.matches("button, summary, select");
  return key.startsWith("Arrow") && target.matches("input[type=range], select, .scrolls");
}

/**
 * @param {import("./stage.js").Stage} stage
 * @param {Choose} choose
 */
export function watchKeys(stage, choose) {
  const { camera } = stage;
  /** @type {(dx: number, dy: number) => () => void} */
  const pan = (dx, dy) => () => {
    camera.pan(dx * KEY_PAN, dy * KEY_PAN);
    stage.moved();
  };
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowLeft: pan(1, 0),
    ArrowRight: pan(-1, 0),
    ArrowUp: pan(0, 1),
    ArrowDown: pan(0, -1),
    "+": () => stage.zoomBy(ZOOM_STEP),
    "=": () => stage.zoomBy(ZOOM_STEP),
    "-": () => stage.zoomBy(1 / ZOOM_STEP),
    0: () => stage.fit(),
    Enter: () => choose(stage.pick(camera.width / 2, camera.height / 2, Infinity)),
    Escape: () => choose({ state: -1, arc: -1 }),
  };
  document.addEventListener("keydown", (event) => {
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      !(event.key in actions) ||
      takesKey(event.target, event.key)
    )
      return;
    event.preventDefault();
    actions[event.key]();
  });
}
