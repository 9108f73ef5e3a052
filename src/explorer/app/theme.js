// Light and dark, for the canvases and the controls alike.
import { data } from "./model/data.js";

const KEY = `theme ${location.pathname}`;
const device = matchMedia("(prefers-color-scheme: dark)");

/** @param {string} [choice] */
function remembered(choice) {
  try {
    if (choice) sessionStorage.setItem(KEY, choice);
    return sessionStorage.getItem(KEY);
  } catch {
    return choice; // a browser may forbid storage
  }
}

class Theme extends EventTarget {
  #choice = remembered() ?? data.theme;

  constructor() {
    super();
    device.addEventListener("change", () => this.#apply());
    this.#apply();
  }

  get isDark() {
    return this.#choice === "auto" ? device.matches : this.#choice === "dark";
  }

  get palette() {
    return data.palettes[Number(this.isDark)];
  }

  /** @param {string} name */
  colour(name) {
    return this.palette[data.inks[name]];
  }

  toggle() {
    this.#choice = this.isDark ? "light" : "dark";
    remembered(this.#choice);
    this.#apply();
  }

  #apply() {
    const style = document.documentElement.style;
    style.colorScheme = this.isDark ? "dark" : "light";
    for (const name of Object.keys(data.inks)) style.setProperty(`--${name}`, this.colour(name));
    this.dispatchEvent(new Event("change"));
  }
}

export const theme = new Theme();
