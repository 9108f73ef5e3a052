// The graph: moving about, labels, neighbours and colours.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { JUGS, TICKETS, WIDE_LABELS, check, pageOf } from "./cases.js";

const zoomIn = (reader, times) => reader.key(...Array(times).fill("+"));

check("pans, zooms and fits by mouse, and by keys after a click on a button", async (reader) => {
  await reader.open(pageOf(...JUGS));
  const { mouse } = reader.page;
  const fitted = await reader.view();
  await mouse.move(300, 300);
  await mouse.down();
  await mouse.move(350, 330, { steps: 4 });
  await mouse.up();
  await reader.settle();
  assert.equal(Math.round((await reader.view()).x - fitted.x), 50);
  await mouse.wheel({ deltaY: -300 });
  await reader.page.waitForFunction(
    (zoom) => parseFloat(document.querySelector("#graph").dataset.view) > zoom,
    {},
    fitted.zoom,
  );
  await reader.press("Fit");
  assert.equal((await reader.view()).zoom, fitted.zoom);

  await reader.key("ArrowLeft");
  assert.ok((await reader.view()).x > fitted.x + 1);
  await reader.key("+");
  assert.ok((await reader.view()).zoom > fitted.zoom);
  await reader.key("0");
  assert.equal((await reader.view()).zoom, fitted.zoom);
  await reader.page.focus("#graph");
  await reader.key("Enter");
  assert.match(await reader.text("#label"), /^\(\d, \d\)$/);
});

check("zoomed labels keep the part that differs, and every line", async (reader) => {
  await reader.open(pageOf(...WIDE_LABELS));
  await reader.select("x = 9 && y = 9");
  for (const steps of [4, 10]) {
    await zoomIn(reader, steps);
    const texts = (await reader.painted()).map(({ text }) => text);
    const count = (pattern) => texts.filter((text) => pattern.test(text)).length;
    assert.ok(texts.includes("at 9 9"));
    assert.deepEqual([count(/^preamble/), count(/^fifth/)], Array(2).fill(count(/^at \d/)));
  }
});

check("a state's own label keeps its lines when zoom takes their ends off the screen", async (reader) => {
  await reader.open(pageOf(...WIDE_LABELS, "--depth", 1));
  await reader.select("x = 0 && y = 0");
  await zoomIn(reader, 8);
  await reader.key(...Array(6).fill("ArrowRight"));
  assert.ok((await reader.painted()).some(({ text }) => text.includes("preamble")));
});

check("the ways that are lit lie under all text", async (reader) => {
  await reader.open(pageOf(...WIDE_LABELS));
  await reader.select("x = 9 && y = 9");
  await zoomIn(reader, 4);
  const { texts, strokes } = await reader.page.$eval("#graph canvas:last-child", (canvas) => canvas.seen);
  assert.ok(texts.length > 0);
  assert.equal(strokes.find(({ colour }) => colour === "#0072b2").textsBefore, 0);
});

check("a state's moves are named in the graph, and a click on a name walks it", async (reader) => {
  await reader.open(pageOf(...WIDE_LABELS));
  await reader.select("x = 9 && y = 9");
  const texts = await reader.painted();
  for (const name of ["right", "down", "in: right", "in: down"])
    assert.ok(
      texts.some(({ text }) => text === name),
      name,
    );
  const { x, y } = texts.find(({ text }) => text === "down");
  await reader.tap(x + 2, y);
  assert.match(await reader.text("#label"), /at 9 10$/);
});

// The sanitizers make it slow to draw, and would learn nothing that smaller boards do not teach.
if (!process.env.DECANT_SANITIZED)
  check("Klotski's page is small, pins the goal, and can be walked unzoomed", async (reader) => {
    const path = pageOf("examples/klotski.lua");
    assert.ok(statSync(path).size < 8e6);
    await reader.open(path, { fragment: "#state=0" });
    const texts = await reader.painted();
    assert.ok(texts.some(({ text }) => text === "goal"));
    const downs = texts.filter(({ text }) => text === "slide down");
    assert.equal(downs.length, 2);
    await reader.tap(downs[0].x, downs[0].y);
    assert.equal((await reader.texts("#distances dd"))[0], "1 move");
  });

check("colours by any variable, as --color-by would", async (reader) => {
  await reader.open(pageOf(...TICKETS));
  const plain = await reader.pixels();
  const menu = await reader.page.$$eval("#colour option", (all) =>
    all.map(({ text }) => text.replace("Colour by ", "")),
  );
  for (const name of ["moves from the start", "x", "phase.a", "queue[2]"])
    assert.ok(menu.includes(name), name);
  await reader.choose("#colour", "queue[2]");
  assert.deepEqual((await reader.texts("#colour-keys li")).sort(), ["a", "b", "none"]);
  await reader.choose("#colour", "by x");
  assert.deepEqual(await reader.texts("#colour-keys li"), ["0", "1", "2", "10", "11"]);
  assert.ok((await reader.pixels()) !== plain);
  await reader.choose("#colour", "…");
  assert.ok((await reader.pixels()) === plain);
});

check("a kind of move can be hidden", async (reader) => {
  await reader.open(pageOf(...JUGS));
  await reader.select("3,0");
  const pours = async () => (await reader.painted()).filter(({ text }) => text.startsWith("pour")).length;
  assert.ok((await pours()) > 0);
  await reader.press("pour", "#kinds label");
  assert.equal(await pours(), 0);
  assert.deepEqual(await reader.texts("#colour-keys li, #legend"), ["fill", "empty"]);
});
