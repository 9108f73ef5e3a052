// Someone at the explorer, in Chromium or in Firefox, who clicks and taps by coordinates and sees what is painted.
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { chromiumOptions, findProgram, nextFrame } from "../browser.js";

export const DESKTOP = { width: 1280, height: 800 };
export const PHONES = {
  tall: { width: 390, height: 844, hasTouch: true },
  short: { width: 390, height: 664, hasTouch: true },
  landscape: { width: 844, height: 390, hasTouch: true },
};

/** Playwright drives only its own build of Firefox, and Puppeteer drives any. */
export const BROWSERS = {
  chromium: () =>
    puppeteer.launch({
      ...chromiumOptions,
      args: [...chromiumOptions.args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    }),
  firefox: () =>
    puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX ?? findProgram("firefox-esr", "firefox"),
    }),
};

/** Clicks at one place within this time would count as a double click. */
const DOUBLE_CLICK_MS = 700;
const DOUBLE_CLICK_REACH = { mouse: 4, finger: 30 };

/** Runs in the page: keeps, for each canvas, the texts and the count of strokes since it was last cleared. */
function watchCanvases() {
  const { clearRect, fillText, stroke } = CanvasRenderingContext2D.prototype;
  window.troubles = [];
  addEventListener("error", (event) => window.troubles.push(event.message));
  addEventListener("securitypolicyviolation", (event) => window.troubles.push(event.blockedURI));
  window.alert = (message) => window.troubles.push(message);
  Object.assign(CanvasRenderingContext2D.prototype, {
    clearRect(...values) {
      this.canvas.seen = { texts: [], strokes: [] };
      clearRect.apply(this, values);
    },
    stroke(...values) {
      this.canvas.seen.strokes.push({ colour: this.strokeStyle, textsBefore: this.canvas.seen.texts.length });
      stroke.apply(this, values);
    },
    fillText(text, x, y) {
      const matrix = this.getTransform();
      const at = matrix.transformPoint({ x, y });
      const size =
        (parseFloat(this.font.match(/[\d.]+px/)) * Math.hypot(matrix.c, matrix.d)) / devicePixelRatio;
      this.canvas.seen.texts.push({
        text,
        size,
        x: at.x / devicePixelRatio,
        y: at.y / devicePixelRatio - size / 3,
      });
      fillText.call(this, text, x, y);
    },
  });
}

export class Reader {
  #last = { time: 0, x: 0, y: 0 };

  constructor(page, engine) {
    this.page = page;
    this.engine = engine;
  }

  static async at(browser, engine) {
    const page = await browser.newPage();
    await page.evaluateOnNewDocument(watchCanvases);
    return new Reader(page, engine);
  }

  async open(path, { screen = DESKTOP, fragment = "" } = {}) {
    this.hasTouch = screen.hasTouch;
    this.#last.time = 0;
    await this.page.goto("about:blank");
    const isChromium = this.engine === "chromium";
    await this.page.setViewport(
      isChromium ? { ...screen, isMobile: screen.hasTouch } : { ...screen, hasTouch: false },
    );
    await this.page.goto(`file://${path}${fragment}`);
    await this.settle();
  }

  /** Waits until the graph is painted as it will stay. */
  async settle() {
    await this.page.evaluate(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      do await frame();
      while (document.querySelector("#graph").ariaBusy !== "false" && window.troubles.length === 0);
    });
    assert.deepEqual(await this.page.evaluate(() => window.troubles), []);
  }

  /** With the mouse, or with a finger on a phone. */
  async tap(x, y) {
    const last = this.#last;
    if (Math.hypot(x - last.x, y - last.y) < DOUBLE_CLICK_REACH[this.hasTouch ? "finger" : "mouse"])
      await new Promise((done) => setTimeout(done, last.time + DOUBLE_CLICK_MS - Date.now()));
    await this.page.evaluate(() => {
      window.clicked = new Promise((done) => addEventListener("click", () => done(), { once: true }));
    });
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.page.evaluate(() => window.clicked);
    this.#last = { time: Date.now(), x, y };
    await this.settle();
  }

  /** The box of the first visible element that matches and has this text, and whether all of it is in sight. */
  find(selector, text = "", scrolls = false) {
    return this.page.evaluate(
      (selector, text, scrolls) => {
        const found = [...document.querySelectorAll(selector)].find(
          (each) => each.checkVisibility() && each.innerText.includes(text),
        );
        if (!found) return undefined;
        if (scrolls) found.scrollIntoView({ block: "nearest" });
        const { left, top, width, height } = found.getBoundingClientRect();
        const isOnTop = ([x, y]) => found.contains(document.elementFromPoint(left + x, top + y));
        const edges = [
          [width / 2, 2],
          [width / 2, height - 2],
          [2, height / 2],
          [width - 2, height / 2],
        ];
        return {
          left,
          top,
          width,
          height,
          x: left + width / 2,
          y: top + height / 2,
          isInSight: edges.every(isOnTop),
        };
      },
      selector,
      text,
      scrolls,
    );
  }

  async press(text, selector = "button") {
    const box = await this.find(selector, text, true);
    assert.ok(box, `there is no ${selector} with "${text}"`);
    await this.tap(box.x, box.y);
  }

  move(name) {
    return this.press(name, "#moves-out button");
  }

  async key(...names) {
    for (const name of names) await this.page.keyboard.press(name);
    await this.settle();
  }

  async choose(selector, text) {
    const value = await this.page.$eval(
      selector,
      (menu, text) => [...menu.options].find((option) => option.text.includes(text)).value,
      text,
    );
    await this.page.select(selector, value);
    await this.settle();
  }

  /** Pastes a text in the search box. */
  async search(text) {
    await this.page.$eval(
      "#search",
      (input, text) => {
        input.focus();
        input.select();
        document.execCommand("insertText", false, text);
      },
      text,
    );
    await this.settle();
    return this.text("#finder");
  }

  async select(pattern) {
    await this.search(pattern);
    await this.key("Enter");
    await this.page.$eval("#search", (input) => input.blur());
  }

  async swipe({ x, y }, dx, dy) {
    const steps = 4;
    const finger = await this.page.touchscreen.touchStart(x, y);
    for (let step = 1; step <= steps; step++) {
      await finger.move(x + (dx * step) / steps, y + (dy * step) / steps);
      await nextFrame(this.page);
    }
    await finger.end();
    await this.settle();
  }

  /** Waits for a list to stop gliding, as a tap until then would only stop it. */
  rest(selector) {
    return this.page.$eval(selector, async (list) => {
      for (let still = 0; still < 10;) {
        const top = list.scrollTop;
        await new Promise(requestAnimationFrame);
        still = list.scrollTop === top ? still + 1 : 0;
      }
    });
  }

  /** The visible text, with single spaces. */
  async text(selector) {
    return (await this.texts(selector)).join(" ");
  }

  texts(selector) {
    return this.page.$$eval(selector, (all) =>
      all.filter((each) => each.checkVisibility()).map((each) => each.innerText.replace(/\s+/g, " ").trim()),
    );
  }

  data() {
    return this.page.$eval("#data", (script) => JSON.parse(script.textContent));
  }

  async view() {
    const [zoom, x, y] = (await this.page.$eval("#graph", (graph) => graph.dataset.view))
      .split(" ")
      .map(Number);
    return { zoom, x, y };
  }

  /** Where a state is on the screen. */
  async placeOf(label, figure = "figure") {
    const [{ zoom, x, y }, { left, top }, data] = [
      await this.view(),
      await this.find("#graph"),
      await this.data(),
    ];
    const state = data.labels.indexOf(label);
    return [
      left + x + (data[figure].xs[state] / data.precision) * zoom,
      top + y + (data[figure].ys[state] / data.precision) * zoom,
    ];
  }

  /** The texts on the graph, with their sizes and their places on the screen. */
  painted() {
    return this.page.$$eval("#graph canvas", (layers) => {
      const { left, top } = layers[0].getBoundingClientRect();
      return layers.flatMap((layer) =>
        layer.seen.texts.map((each) => ({ ...each, x: each.x + left, y: each.y + top })),
      );
    });
  }

  pixels(selector = "#graph canvas") {
    return this.page.$$eval(selector, (all) => all.map((canvas) => canvas.toDataURL()).join());
  }
}
