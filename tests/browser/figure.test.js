import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { dice, draw, launch, root } from "./browser.js";

const browser = await launch();
const page = await browser.newPage();
after(() => browser.close());
const show = (...paths) =>
  page.setContent(`<body style="margin:0">${paths.map((path) => readFileSync(path, "utf8")).join("")}`);

/** Runs in the page. A turned text's box is turned with it. */
function textFaults() {
  const svg = document.querySelector("svg");
  const frame = svg.getBoundingClientRect();
  const texts = [...svg.querySelectorAll("text")]
    .filter((text) => text.textContent)
    .map((text) => {
      const { x, y, width, height } = text.getBBox();
      const corners = [
        [x, y],
        [x + width, y],
        [x + width, y + height],
        [x, y + height],
      ].map(([a, b]) => new DOMPoint(a, b).matrixTransform(text.getCTM()));
      return {
        name: text.textContent,
        corners,
        size: parseFloat(getComputedStyle(text).fontSize) * (frame.width / svg.viewBox.baseVal.width),
      };
    });
  const separated = (a, b) =>
    [0, 1].some((i) => {
      const [from, to] = [a.corners[i], a.corners[i + 1]];
      const along = ({ x, y }) => (x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y);
      return (
        b.corners.every((corner) => along(corner) <= 0) ||
        b.corners.every((corner) => along(corner) >= along(to))
      );
    });
  const faults = [];
  texts.forEach((text, i) => {
    if (text.size < 10) faults.push(`${text.name} is too small`);
    if (text.corners.some(({ x, y }) => x < 0 || y < 0 || x > frame.width || y > frame.height))
      faults.push(`${text.name} leaves the page`);
    for (const other of texts.slice(0, i))
      if (!separated(text, other) && !separated(other, text))
        faults.push(`${text.name} overlaps ${other.name}`);
  });
  return faults;
}

function randomFigure(roll) {
  const pick = (...items) => items[roll(0, items.length - 1)];
  const jugs = pick(
    () => [roll(1, 12), roll(1, 12)],
    () => [roll(1, 60), roll(1, 200)],
    () => [roll(1, 20) / 4, roll(1, 9) / 2],
    () => [roll(2, 30), roll(2, 20), roll(1, 12), "--closed"],
    () => [roll(1, 6), roll(1, 7), roll(1, 9), ...pick([], ["--no-drain"], ["--cost", "poured"])],
    () => [roll(1, 9) * 1000, roll(1, 9) * 1000],
  )();
  const layout =
    jugs.length === 2 || jugs.includes("--closed")
      ? pick("auto", "lattice", "layers", "rows")
      : pick("auto", "layers", "rows");
  const extra = pick(
    [],
    [],
    [],
    ["--width", roll(320, 1400)],
    ["--height", roll(400, 900)],
    ["--view", pick("tree", "path", "solutions", "choices")],
  );
  return [...jugs, "--goal", roll(1, 6), "--layout", layout, ...extra];
}

test("no text overlaps, leaves the page or is under 10 px", async () => {
  const roll = dice(Number(process.env.SEED ?? 7));
  const puzzles = [
    ...readdirSync(join(root, "examples"))
      .filter((name) => /(?<!klotski)\.lua$/.test(name))
      .map((name) => `examples/${name}`),
    "tests/data/awkward-text.lua",
  ];
  const figures = [
    ...Array.from({ length: Number(process.env.FIGURES ?? 150) }, () => randomFigure(roll)),
    ...puzzles.flatMap((puzzle) =>
      [
        ["--layout", "auto"],
        ["--layout", "layers"],
        ["--layout", "neato"],
        ["--width", 360],
        ["--view", "choices"],
      ].map((extra) => [puzzle, ...extra]),
    ),
    [4, 7, "--goal", 6, "--title", "A very long title ".repeat(12)],
  ];
  const faults = [];
  for (const words of figures) {
    await show(draw("svg", ...words));
    const found = await page.evaluate(textFaults);
    if (found.length > 0) faults.push(`${words.join(" ")}: ${found.slice(0, 3).join("; ")}`);
  }
  assert.deepEqual(faults, []);
});

test("two figures in one page leave each other alone", async () => {
  const light = draw("svg", 4, 7, "--goal", 6);
  const picture = async (...paths) => {
    await show(...paths);
    return page.locator("svg").first().screenshot();
  };
  assert.ok((await picture(light)).equals(await picture(light, draw("svg", 3, 5, 8, "--theme", "dark"))));
});

test("the auto theme follows the reader", async () => {
  await show(draw("svg", 4, 7, "--theme", "auto"));
  for (const [colorScheme, fill] of [
    ["dark", "rgb(13, 17, 23)"],
    ["light", "rgb(255, 255, 255)"],
  ]) {
    await page.emulateMedia({ colorScheme });
    assert.equal(
      await page
        .locator("rect")
        .first()
        .evaluate((rect) => getComputedStyle(rect).fill),
      fill,
    );
  }
});

test("Chromium and the PNG show the same figure", async () => {
  for (const words of [
    [4, 7, "--goal", 6],
    [3, 5, 8, "--goal", 4, "--theme", "dark"],
    ["examples/hanoi.lua"],
  ]) {
    await show(draw("svg", ...words));
    const pictures = [
      await page.locator("svg").screenshot(),
      readFileSync(draw("png", ...words, "--scale", 1)),
    ];
    // Averaging over blocks forgives antialiasing, but not a missing or misplaced mark.
    const worst = await page.evaluate(
      async (encoded) => {
        const [a, b] = await Promise.all(
          encoded.map(async (text) => {
            const image = await createImageBitmap(
              new Blob([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))]),
            );
            const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
            context.drawImage(image, 0, 0);
            return context.getImageData(0, 0, image.width, image.height);
          }),
        );
        const sums = new Map();
        for (let pixel = 0; pixel < a.width * a.height; pixel++) {
          const block = ((pixel % a.width) >> 4) + 1000 * ((pixel / a.width) >> 4);
          sums.set(block, (sums.get(block) ?? 0) + a.data[4 * pixel + 1] - b.data[4 * pixel + 1]);
        }
        return Math.max(...[...sums.values()].map(Math.abs)) / 256;
      },
      pictures.map((picture) => picture.toString("base64")),
    );
    assert.ok(worst < 20, `${words}: a block differs by ${worst} of 255`);
  }
});
