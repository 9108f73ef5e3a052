import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { draw, launch, save } from "./browser.js";

const browser = await launch();
const page = await browser.newPage();
after(() => browser.close());

const labels = [
  "illicit little lilies",
  "MMM WWW mmm www",
  "Tiếng Việt façade",
  "Ελληνικό κείμενο",
  "Съешь этих булок",
  "שלום לכל העולם",
  "水差しの状態の図",
  "x ≤ 12 → y ≠ ∞",
];

for (const font of ["", "DejaVu Serif", "Liberation Serif", "monospace", "sans-serif"])
  test(`a state fits its label in ${font || "the usual font"}`, async () => {
    const chain = save("dot", `digraph { ${labels.map((label) => `"${label}"`).join(" -> ")} }`);
    await page.setContent(readFileSync(draw("svg", chain, "--font", font, "--direction", "down"), "utf8"));
    const spare = await page.locator(".state").evaluateAll((states) =>
      states.map((state) => {
        const width = (name) => state.querySelector(name).getBBox().width;
        return width("rect") - width("text");
      }),
    );
    assert.equal(spare.length, labels.length);
    // Each has the same padding, so any difference is an error of measurement.
    assert.ok(Math.min(...spare) > 6 && Math.max(...spare) - Math.min(...spare) < 3, `${spare}`);
  });
