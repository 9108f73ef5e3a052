// The search box.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { report, root } from "../browser.js";
import { BLOCKS, JUGS, MESSAGES, TICKETS, check, pageOf } from "./cases.js";

const answers = new Map();

/** The ids that `--list` gives, or none if it refuses the pattern. */
function listed(source, pattern) {
  const key = JSON.stringify([source, pattern]);
  if (!answers.has(key))
    answers.set(
      key,
      report(...source, `--list=${pattern}`)?.listed.map(({ id }) => `@${id}`),
    );
  return answers.get(key);
}

/** The same from the page. */
const found = (reader, pattern) =>
  reader.page.evaluate((pattern) => {
    const input = Object.assign(document.querySelector("#search"), { value: pattern });
    input.dispatchEvent(new Event("input"));
    const last = () => document.querySelector("#search-results li:last-child button");
    while (last()?.textContent.endsWith("more…")) last().click();
    const ids = [...document.querySelectorAll("#search-results [title]")].map(({ title }) => title);
    return ids.length > 0 || document.querySelector("#search-note").textContent.startsWith("0 states")
      ? ids
      : undefined;
  }, pattern);

for (const { source, ...kinds } of JSON.parse(readFileSync(`${root}/tests/data/search-cases.json`)))
  check(`a search in ${source.join(" ")} answers as the command line does`, async (reader) => {
    await reader.open(pageOf(...source));
    const [ours, theirs] = [{}, {}];
    for (const [kind, patterns] of Object.entries(kinds))
      for (const pattern of patterns) {
        const ids = (theirs[pattern] = listed(source, pattern));
        assert.equal(!ids ? "refused" : ids.length > 0 ? "match" : "none", kind, pattern);
        ours[pattern] = await found(reader, pattern);
      }
    assert.deepEqual(ours, theirs);
  });

check("a state is found by whatever the page shows of it", async (reader) => {
  for (const [words, id] of [
    [MESSAGES, "@33"],
    [TICKETS, "@7"],
    [BLOCKS, "@5"],
    [JUGS, "@9"],
  ]) {
    await reader.open(pageOf(...words));
    await reader.select(id);
    const { ids, labels } = await reader.data();
    const label = labels[ids.findIndex((each) => `@${each}` === id)];
    const shown = [
      id.slice(1),
      `id ${id.slice(1)}`,
      label,
      label.replaceAll("/\\ ", "").replaceAll("\n", " / "),
    ];
    if (words === MESSAGES || words === TICKETS)
      shown.push(await reader.page.$eval("#variables", (table) => table.innerText));
    for (const text of shown) {
      await reader.search(text);
      assert.ok(await reader.page.$(`#search-results [title="${id}"]`), text);
    }
  }
});

check("a slip is explained, half a word is found, and Enter steps through the matches", async (reader) => {
  await reader.open(pageOf(...TICKETS));
  assert.equal(await reader.search("maxx = 1"), "There is no variable maxx. Did you mean max?");
  assert.match(await reader.search("WAIT"), /^\d+ states match in part/);
  await reader.search("@1 || @2");
  const seen = [];
  for (let i = 0; i < 3; i++) {
    await reader.key("Enter");
    seen.push(await reader.text("#marks"));
  }
  assert.deepEqual(seen, ["@1", "@2", "@1"]);
});
