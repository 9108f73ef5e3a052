// What the panel tells of a state.
import assert from "node:assert/strict";
import { JUGS, MESSAGES, check, checkWords, pageOf } from "./cases.js";

check("a click shows a state, its distances, its moves and its way", async (reader) => {
  await reader.open(pageOf(...JUGS));
  await reader.tap(...(await reader.placeOf("(3, 0)")));
  assert.equal(await reader.text("#label"), "(3, 0)");
  assert.deepEqual(await reader.texts("#distances dd"), ["4 moves", "3 moves"]);
  assert.deepEqual(await reader.texts("#moves-out button"), ["fill 4", "fill 7", "empty 4", "pour 4→7"]);
  assert.deepEqual(await reader.texts("#moves-in button"), ["pour 7→4", "empty 7"]);
  assert.deepEqual(await reader.texts("#way button"), ["fill 7", "pour 7→4", "empty 4", "pour 7→4"]);
  await reader.press("empty 4", "#way button");
  assert.equal(await reader.text("#label"), "(0, 3)");
});

checkWords("a state is a table, and a move is what it changes", async (reader) => {
  await reader.open(pageOf(...MESSAGES));
  await reader.select("@22");
  assert.deepEqual(await reader.texts("#variables th"), ["msgs", "pc.p1", "pc.p2", "log", "seal", "ok"]);
  assert.deepEqual(await reader.texts("#moves-out .change"), [
    'msgs: gains [type |-> "Commit", by |-> p2]',
    "pc.p2: idle → all done",
    "log: <<1>> → <<1, 2>>",
    "seal: 9007199254740992 → 1",
    "ok: TRUE → FALSE",
  ]);
  await reader.move("Commit");
  assert.deepEqual(await reader.texts("#variables tr:not(:has(mark))"), ["pc.p1 busy"]);
});

checkWords("a cost is what the distances measure", async (reader) => {
  await reader.open(pageOf("examples/bridge-and-torch.lua"));
  await reader.press("Solution");
  assert.deepEqual(await reader.texts("#distances dd"), ["cost 0 in 0 moves", "cost 17 in 5 moves"]);
});

checkWords("a group opens to list its states, and offers no way that may not be real", async (reader) => {
  await reader.open(pageOf(...JUGS, "--group-by", "jug4"));
  await reader.tap(...(await reader.placeOf("jug4 = 3")));
  assert.equal(await reader.text("#distances"), "States in this group 2");
  assert.deepEqual(await reader.texts("#members button"), ["(3, 0)", "(3, 7)"]);
  assert.deepEqual(await reader.texts("#way, #mode-game, #play-here"), []);
  await reader.press("(3, 7)", "#members button");
  assert.deepEqual(await reader.texts("#distances dd"), ["5 moves", "2 moves"]);
  assert.match(await reader.search("jug7 = 6"), /^2 states match/);
});

check("users' text stays text", async (reader) => {
  await reader.open(pageOf("tests/data/awkward-text.lua"));
  await reader.select("onerror");
  assert.equal(await reader.text("#label"), "</script><img src=x onerror=alert(1)>");
  assert.equal(await reader.page.title(), "</title><script>alert(1)</script> %%data%%");
  assert.equal(await reader.page.$("img"), null);
  assert.deepEqual(
    await reader.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .filter((name) => !name.startsWith("data:")),
    ),
    [],
  );
});
