// Light and dark, for the canvas and the controls alike.
import { data, inks } from "./data.js";

export class Theme extends EventTarget {
  dark = false;

  constructor() {
    super();
    const preference = matchMedia("(prefers-color-scheme: dark)");
    this.set(data.theme === "auto" ? preference.matches : data.theme === "dark");
    if (data.theme === "auto") preference.addEventListener("change", () => this.set(preference.matches));
  }

  get palette() {
    return data.palettes[Number(this.dark)];
  }

  /** @param {string} name */
  colour(name) {
    return this.palette[inks[name]];
  }

  /** @param {boolean} dark */
  set(dark) {
    this.dark = dark;
    const style = document.documentElement.style;
    style.colorScheme = dark ? "dark" : "light";
    for (const [name, ink] of data.inks) style.setProperty(`--${name}`, this.palette[ink]);
    this.dispatchEvent(new Event("change"));
  }
}
