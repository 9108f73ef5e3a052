import assert from "node:assert/strict";
import { after, test } from "node:test";
import { draw, launch, nextFrame } from "./browser.js";

const browser = await launch();
after(() => browser.close());
const JUGS = [4, 7, "--goal", "0,6"];
const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

/** A test of one page, which must raise no error, open no dialog and ask for nothing else. */
function pageTest(name, words, body, options = {}) {
  test(name, async () => {
    const url = `file://${draw("html", ...words)}`;
    const page = await browser.newPage(options);
    const troubles = [];
    page.on(
      "console",
      (message) => ["error", "warning"].includes(message.type()) && troubles.push(message.text()),
    );
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("dialog", (dialog) => troubles.push(dialog.message()));
    page.on("request", (request) => request.url().startsWith(url) || troubles.push(request.url()));
    await page.goto(url);
    await page.waitForSelector("#graph[data-view]");
    await body(page);
    await page.close();
    assert.deepEqual(troubles, []);
  });
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const text = (page, id) => page.locator(`#${id}`).innerText();
const pixels = async (page, id) => (
  await nextFrame(page),
  page.locator(`#${id}`).evaluate((canvas) => canvas.toDataURL())
);

async function view(page) {
  await nextFrame(page);
  const [zoom, x, y] = (await page.locator("#graph").getAttribute("data-view")).split(" ").map(Number);
  return { zoom, x, y };
}

async function placeOf(page, label) {
  const { labels, xs, ys, precision } = JSON.parse(await page.locator("#data").textContent());
  const [{ zoom, x, y }, box, state] = [
    await view(page),
    await page.locator("#graph").boundingBox(),
    labels.indexOf(label),
  ];
  return [box.x + x + (xs[state] / precision) * zoom, box.y + y + (ys[state] / precision) * zoom];
}

pageTest("pans, zooms and fits by mouse and keyboard", JUGS, async (page) => {
  const fitted = await view(page);
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(350, 330, { steps: 4 });
  await page.mouse.up();
  assert.equal(Math.round((await view(page)).x - fitted.x), 50);
  await page.mouse.wheel(0, -300);
  await page.waitForFunction(
    (zoom) => parseFloat(document.querySelector("#graph").dataset.view) > zoom,
    fitted.zoom,
  );
  await press(page, "Fit");
  assert.equal((await view(page)).zoom, fitted.zoom);

  await page.locator("#graph").press("ArrowLeft");
  assert.ok((await view(page)).x > fitted.x + 1);
  await page.keyboard.press("+");
  assert.ok((await view(page)).zoom > fitted.zoom);
  await page.keyboard.press("0");
  assert.equal((await view(page)).zoom, fitted.zoom);
  await page.keyboard.press("Enter");
  assert.match(await text(page, "label"), /^\(\d, \d\)$/);
});

pageTest(
  "pinches and taps on a phone",
  JUGS,
  async (page) => {
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await page.touchscreen.tap(...(await placeOf(page, "(4, 3)")));
    assert.equal(await text(page, "label"), "(4, 3)");
    const before = await view(page);
    const session = await page.context().newCDPSession(page);
    for (const [type, spread] of [
      ["touchStart", 30],
      ["touchMove", 45],
      ["touchMove", 60],
      ["touchEnd", 0],
    ])
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: spread ? [-1, 1].map((side) => ({ x: 190 + side * spread, y: 220 })) : [],
      });
    assert.ok((await view(page)).zoom > 1.8 * before.zoom);
  },
  PHONE,
);

pageTest("labels and move names appear as zoom makes room", ["examples/sliding.lua"], async (page) => {
  assert.equal(await page.locator("#graph").getAttribute("data-labels"), "0");
  for (let i = 0; i < 4; i++) await press(page, "Zoom in");
  await page.waitForFunction(() => {
    const { labels, names } = document.querySelector("#graph").dataset;
    return labels > 5 && names > 5;
  });
});

pageTest("a click shows a state, its distances, its moves and its ways", JUGS, async (page) => {
  const plain = await pixels(page, "graph");
  await page.mouse.click(...(await placeOf(page, "(3, 0)")));
  assert.equal(await text(page, "label"), "(3, 0)");
  assert.deepEqual(await page.locator("#distances dd").allInnerTexts(), ["4 moves", "3 moves"]);
  assert.equal(await page.locator("#moves-out button").count(), 4);
  assert.equal(await page.locator("#moves-in button").count(), 2);
  assert.notEqual(await pixels(page, "graph"), plain);
  await page.locator("#moves-out button", { hasText: "fill 7" }).click();
  assert.equal(await text(page, "label"), "(3, 7)");

  assert.match(page.url(), /#state=\d+$/);
  await page.reload();
  assert.equal(await text(page, "label"), "(3, 7)");
});

pageTest("the solution plays, pauses and steps, and the water moves", JUGS, async (page) => {
  await press(page, "Solution");
  const frames = page.locator("#picture").evaluate(
    (canvas) =>
      new Promise((done) => {
        const seen = new Set();
        const look = () =>
          seen.add(canvas.toDataURL()).size > 2 ? done(seen.size) : requestAnimationFrame(look);
        look();
      }),
  );
  await press(page, "Next");
  assert.equal(await text(page, "step"), "Step 1 of 7: fill 7");
  await press(page, "Play");
  await page.getByText(/Step [3-6] of 7/).waitFor();
  await press(page, "Pause");
  assert.equal(await frames, 3);
  const paused = await text(page, "step");
  await page.waitForTimeout(1200);
  assert.equal(await text(page, "step"), paused);
  await page.locator("#position").press("End");
  await press(page, "Back");
  assert.equal(await text(page, "label"), "(4, 6)");
});

pageTest("the puzzle can be played, with undo and hints", JUGS, async (page) => {
  await press(page, "Try it");
  await page.mouse.click(...(await placeOf(page, "(4, 0)")));
  assert.match(await text(page, "score"), /finish with 9 moves; the best is 7/);
  await press(page, "Undo");
  for (let step = 0; step < 7; step++) {
    await press(page, "Hint");
    await page.locator(".hinted").click();
  }
  assert.equal(await text(page, "score"), "Solved: 7 moves. That is the best possible.");
});

pageTest("an exercise shows no answer until asked", [...JUGS, "--no-solution"], async (page) => {
  await page.mouse.click(...(await placeOf(page, "(0, 6)")));
  for (const mode of ["Explore", "Try it", "Solution"]) {
    await press(page, mode);
    assert.doesNotMatch(await page.locator("body").innerText(), /7 moves|of 7|7 to go/);
  }
  await press(page, "Show the answer");
  await press(page, "Next");
  assert.equal(await text(page, "step"), "Step 1 of 7: fill 7");
});

pageTest("searches, hides a kind of move, and turns dark", JUGS, async (page) => {
  await page.getByRole("searchbox").fill("4,");
  assert.equal(await text(page, "search-count"), "8 states match");
  await page.getByRole("searchbox").fill("(4,3)");
  await page.keyboard.press("Enter");
  assert.equal(await text(page, "label"), "(4, 3)");

  const before = await pixels(page, "graph");
  await page.getByRole("checkbox", { name: "pour" }).uncheck();
  assert.notEqual(await pixels(page, "graph"), before);
  await page.getByRole("checkbox", { name: "pour" }).check();
  assert.equal(await pixels(page, "graph"), before);
  await press(page, "Dark");
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(13, 17, 23)");
});

pageTest("users' text stays text", ["tests/data/awkward-text.lua"], async (page) => {
  await page.getByRole("searchbox").fill("onerror");
  await page.keyboard.press("Enter");
  assert.equal(await text(page, "label"), "</script><img src=x onerror=alert(1)>");
  assert.equal(await page.title(), "</title><script>alert(1)</script> %%data%%");
  assert.equal(await page.locator("img").count(), 0);
});

pageTest("a cost is what the distances measure", ["examples/bridge-and-torch.lua"], async (page) => {
  await press(page, "Solution");
  assert.deepEqual(await page.locator("#distances dd").allInnerTexts(), [
    "cost 0 in 0 moves",
    "cost 17 in 5 moves",
  ]);
});

for (const extra of [
  ["--view", "tree"],
  ["--view", "choices"],
  ["--focus", "2,0"],
  ["--focus", "2,0", "--view", "path", "--radius", 0],
  ["--avoid", "3", "--avoid", "1"],
])
  pageTest(`every mode works with ${extra.join(" ")}`, [...JUGS, ...extra], async (page) => {
    await page.locator("#graph").press("Enter");
    if (await page.locator("#modes").isHidden()) return assert.match(await text(page, "caption"), /0 states/);
    await press(page, "Solution");
    assert.notEqual(await text(page, "step"), "");
    await press(page, "Try it");
    await press(page, "Hint");
    assert.notEqual(await text(page, "score"), "");
  });

pageTest(
  "a diagram's listed and shared moves can be walked",
  ["examples/mail-session.dot", "--goal", "body"],
  async (page) => {
    await page.mouse.click(...(await placeOf(page, "greeted")));
    assert.equal(await page.locator("#moves-out button").count(), 5);
    for (let i = 0; i < 3; i++) await press(page, "Zoom in");
    await page.locator("#moves-out button", { hasText: "silence" }).click();
    assert.equal(await text(page, "label"), "closed");
    await press(page, "Try it");
    for (let step = 0; step < 4; step++) {
      await press(page, "Hint");
      await page.locator(".hinted").click();
    }
    assert.equal(await text(page, "score"), "Solved: 4 moves. That is the best possible.");
  },
);

pageTest("groups tell their sizes, and offer no way that may not be real", [...JUGS, "--group-by", "jug4"], async (page) => {
  await press(page, "Solution");
    assert.match(await text(page, "step"), /group/);
  assert.match(await page.locator("body").innerText(), /States in this group\s+8/);
  assert.equal(await page.locator("#transport").isVisible(), false);
});
