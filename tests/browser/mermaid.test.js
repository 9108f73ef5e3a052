import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { draw, launch, root, save } from "./browser.js";

const browser = await launch();
after(() => browser.close());

/** A page on which Mermaid has drawn what decant writes. */
async function rendered(...words) {
  const page = await browser.newPage();
  await page.addScriptTag({ path: join(root, "tests/browser/node_modules/mermaid/dist/mermaid.min.js") });
  const chart = readFileSync(draw("mmd", ...words), "utf8");
  await page.evaluate(
    async (text) => (document.body.innerHTML = (await window.mermaid.render("chart", text)).svg),
    chart,
  );
  return page;
}

for (const words of [[4, 7, "--goal", "0,6"], ["tests/data/awkward-text.lua"]])
  test(`Mermaid draws ${words.join(" ")} with the same text`, async () => {
    const page = await rendered(...words);
    const { nodes, edges } = JSON.parse(readFileSync(draw("json", ...words), "utf8"));
    const texts = async (selector) => (await page.locator(selector).allInnerTexts()).sort();
    assert.deepEqual(await texts("span.nodeLabel"), nodes.map((node) => node.label).sort());
    assert.deepEqual(await texts("span.edgeLabel"), edges.map((edge) => edge.move).sort());
    assert.equal(await page.locator(".node.solution").count(), nodes.filter((node) => node.solution).length);
    assert.equal(
      await page.locator("path.edge-thickness-thick").count(),
      edges.filter((edge) => edge.solution).length,
    );
  });

test("Mermaid names every loop of a state", async () => {
  const graph = "digraph { a -> a [label=x]; a -> b [label=go]; a -> a [label=y]; a -> a; b -> b [label=z] }";
  const page = await rendered(save("dot", graph), "--start", "a");
  const names = await page.locator("span.edgeLabel").allInnerTexts();
  assert.deepEqual(names.filter(Boolean).sort(), ["go", "x\ny", "z"]);
});

test("Mermaid gives a trace's own moves a colour that no other move has", async () => {
  const graph = "digraph { a -> b [label=x]; a -> c [label=y]; b -> d [label=z]; c -> b [label=w]; d -> a }";
  const page = await rendered(save("dot", graph), "--start", "a", "--goal", "d", "--trace", "y; w; z");
  const strokes = await page
    .locator("path.flowchart-link")
    .evaluateAll((paths) => paths.map((path) => getComputedStyle(path).stroke));
  const ringed = await page
    .locator(".node.trace rect")
    .first()
    .evaluate((rect) => getComputedStyle(rect).stroke);
  assert.deepEqual(await page.locator(".node.trace span.nodeLabel").allInnerTexts(), ["c"]);
  assert.equal(strokes.filter((stroke) => stroke === ringed).length, 3);
  assert.equal(strokes.length, 5);
});
