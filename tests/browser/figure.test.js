import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { dice, draw, launch, root, save } from "./browser.js";

const browser = await launch();
const page = await browser.newPage();
after(() => browser.close());
const show = (...paths) =>
  page.setContent(`<body style="margin:0">${paths.map((path) => readFileSync(path, "utf8")).join("")}`);

/** Runs in the page. A turned text's box is turned with it. */
function textFaults(leastSize) {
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
    if (text.size < leastSize - 0.01) faults.push(`${text.name} is too small`);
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
    ["--width", roll(230, 1400)],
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
    const found = await page.evaluate(textFaults, 10);
    if (found.length > 0) faults.push(`${words.join(" ")}: ${found.slice(0, 3).join("; ")}`);
  }
  assert.deepEqual(faults, []);
});

test("nor does it in any font, size, script or page", async () => {
  const roll = dice(Number(process.env.SEED ?? 11));
  const pick = (...items) => items[roll(0, items.length - 1)];
  const scripts = [
    ["idle", "waiting for a reply", "Zürich", "ÅÄÖ", "WWW"],
    ["αναμονή", "Σφάλμα σύνδεσης", "τέλος"],
    ["ожидание", "Ошибка связи", "ЖЩЮ", "конец"],
    ["המתנה", "שגיאת חיבור", "סוף"],
    ["等待", "连接已建立", "関数を呼ぶ", "연결 끊김"],
  ];
  const machine = () => {
    const words = pick(...scripts);
    const count = roll(3, 9);
    const lines = Array.from({ length: count }, (_, i) => `n${i} [label="${pick(...words)} ${i}"]`);
    for (let i = 1; i < count + roll(0, 6); i++)
      lines.push(`n${roll(0, Math.min(i, count) - 1)} -> n${i % count} [label="${pick(...words)}"]`);
    return [
      save("dot", `digraph { ${lines.join(";")} }`),
      "--goal",
      `@n${count - 1}`,
      "--title",
      pick(...words),
    ];
  };
  const puzzle = () =>
    pick(
      [roll(2, 6), roll(3, 9), "--goal", 1],
      [roll(2, 6), roll(3, 9), "--goal", 1, "--color-by", "to-goal"],
      [roll(2, 4), roll(3, 5), roll(4, 7), "--goal", 1],
      ["examples/hanoi.lua"],
      ["examples/sliding.lua"],
      ["examples/racy-lock.lua", "--view", "path"],
    );
  const faults = [];
  for (let round = 0; round < Number(process.env.FIGURES ?? 80); round++) {
    const size = pick(undefined, undefined, roll(8, 30));
    const scale = (size ?? 12) / 12;
    const words = [
      ...pick(machine, puzzle)(),
      ...pick(
        [],
        [],
        ["--font", pick("Liberation Serif", "DejaVu Sans", "DejaVu Sans Mono", "Noto Sans Mono")],
      ),
      ...(size ? ["--font-size", size] : []),
      ...pick(
        [],
        ["--width", `${(roll(60, 170) * scale).toFixed(1)}mm`],
        ["--width", roll(600, 1400) * scale, "--height", roll(450, 900) * scale].map((word) =>
          typeof word === "number" ? Math.round(word) : word,
        ),
      ),
      ...pick([], [], ["--graph-only"], ["--reveal", roll(0, 6)]),
    ];
    await show(draw("svg", ...words));
    const found = await page.evaluate(textFaults, 10 * scale);
    if (found.length > 0) faults.push(`${words.join(" ")}: ${found.slice(0, 3).join("; ")}`);
  }
  assert.deepEqual(faults, []);
});

const fillOf = (selector) =>
  page
    .locator(selector)
    .first()
    .evaluate((element) => getComputedStyle(element).fill);

test("a site's stylesheet can restyle a figure, by its parts or its colours", async () => {
  await show(draw("svg", 4, 7, "--goal", 6));
  await page.addStyleTag({
    content: `.decant { --decant-accent: rgb(1, 2, 3); --decant-page: rgb(4, 5, 6) }
      .decant .heading text { fill: rgb(7, 8, 9) } .decant .legend { display: none }`,
  });
  assert.equal(await fillOf(".state.solution:not(.start):not(.goal) circle"), "rgb(1, 2, 3)");
  assert.equal(await fillOf(".background rect"), "rgb(4, 5, 6)");
  assert.equal(await fillOf(".heading text"), "rgb(7, 8, 9)");
  assert.equal(await page.locator(".legend").isVisible(), false);
  for (const part of ["facts", "axes", "badge", "storyboard"])
    assert.ok(await page.locator(`.${part}`).first().isVisible(), part);
});

test("the auto theme follows a site's switch over the reader's setting", async () => {
  await show(draw("svg", 4, 7, "--theme", "auto"));
  for (const [colorScheme, theme, fill] of [
    ["light", "dark", "rgb(13, 17, 23)"],
    ["dark", "light", "rgb(255, 255, 255)"],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
    assert.equal(await fillOf(".background rect"), fill);
  }
  await page.evaluate(() => delete document.documentElement.dataset.theme);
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
