import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { draw, launch, root } from "./browser.js";

const browser = await launch();
after(() => browser.close());

for (const words of [[4, 7, "--goal", "0,6"], ["tests/data/awkward-text.lua"]])
  test(`Mermaid draws ${words.join(" ")} with the same text`, async () => {
    const page = await browser.newPage();
    await page.addScriptTag({ path: join(root, "tests/browser/node_modules/mermaid/dist/mermaid.min.js") });
    const chart = readFileSync(draw("mmd", ...words), "utf8");
    await page.evaluate(
      async (text) => (document.body.innerHTML = (await window.mermaid.render("chart", text)).svg),
      chart,
    );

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
