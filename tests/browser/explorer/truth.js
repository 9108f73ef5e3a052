// On part of a graph, the page claims no more than is known.
import assert from "node:assert/strict";
import { save } from "../browser.js";
import { JUGS, MAIL, MESSAGES, check, checkWords, pageOf } from "./cases.js";

check("a way is not called the best while the frontier may hide a better", async (reader) => {
  await reader.open(pageOf(3, 9, "--goal", 6, "--cost", "drawn", "--depth", 3));
  await reader.select("0,0");
  assert.equal((await reader.texts("#distances dd"))[1], "cost 9 in 2 moves, the best found");
  await reader.press("Try it");
  await reader.move("fill 9");
  await reader.move("pour 9→3");
  assert.equal(
    await reader.text("#score"),
    "Solved: cost 9 in 2 moves. That is the best found; the unexplored part may hold a better way.",
  );
});

checkWords("a way that no frontier could better is the best", async (reader) => {
  await reader.open(pageOf(4, 7, "--goal", "4,3", "--depth", 3));
  await reader.select("0,7");
  assert.deepEqual(await reader.texts("#distances dd"), ["1 move", "1 move"]);
  await reader.select("4,0");
  assert.equal((await reader.texts("#distances dd"))[1], "3 moves");

  await reader.select("4,4");
  assert.equal((await reader.texts("#distances dd"))[1], "none found");
});

checkWords("a search that was cut short proves nothing", async (reader) => {
  await reader.open(pageOf(...JUGS, "--depth", 2));
  await reader.select("4,3");
  assert.equal((await reader.texts("#distances dd"))[1], "none found");
  assert.match(await reader.text("#out"), /^Moves out \(0 known\) This state was not explored/);
  assert.match(await reader.text("#in"), /^Moves in \(1 known\) More may come/);
  await reader.press("Solution");
  assert.match(await reader.text("#failure"), /^No solution found: /);
  await reader.press("Try it");
  assert.match(await reader.text("#score"), /No way to a goal is known/);
});

checkWords("the way from the start may not be the cheapest either", async (reader) => {
  const roads = save("csv", "from,to,cost\na,b,1\nb,c,1\nc,d,1\na,d,9\n");
  await reader.open(pageOf(roads, "--cost", "cost", "--depth", 2));
  await reader.select("d");
  assert.equal(await reader.text("#distances dd"), "cost 9 in 1 move, the best found");
  await reader.select("b");
  assert.equal(await reader.text("#distances dd"), "cost 1 in 1 move");
});

checkWords("a view without the start offers no game until a state is chosen", async (reader) => {
  await reader.open(pageOf("examples/hanoi.lua", "--set", "discs=4", "--focus", "CCCC"));
  await reader.press("Try it");
  assert.match(await reader.text("aside"), /^This view leaves out the start\./);
  await reader.press("Explore");
  await reader.select("CCCB");
  assert.match(
    await reader.text("#way-section"),
    /^Way from the start \(14 steps\) Step \d+ lies outside this view/,
  );
  await reader.press("Try it from here");
  await reader.press("Hint");
  await reader.press("", ".hinted");
  assert.equal(
    await reader.text("#score"),
    "Solved: 1 move. That is the best possible from where you began. From the start the best is 15 moves.",
  );
  await reader.press("Solution");
  assert.equal(await reader.text("#step"), "Start: 15 to go. This state lies outside the view.");
  assert.equal(await reader.text("#label"), "AAAA");
});

checkWords("counts tell of the moves that a view leaves out", async (reader) => {
  await reader.open(pageOf(...JUGS, "--view", "choices"));
  await reader.select("0,7");
  assert.match(await reader.text("#in"), /^Moves in \(\d of \d+\) \d lie outside this view\./);
  await reader.press("Try it");
  await reader.move("fill 4");
  assert.match(
    await reader.text("#score"),
    /finish with 9 moves, by a way that leaves this view; the best is 7/,
  );
  assert.equal(await reader.text("#out"), "Moves out (0 of 3) 3 lie outside this view.");
  assert.equal(await reader.find("#graph"), undefined, "this view is the answer");
});

for (const [name, words] of Object.entries({
  lattice: JUGS,
  diagram: MAIL,
  layers: [...JUGS, "--layout", "layers"],
}))
  checkWords(`a game's ${name} is the one that --no-solution draws`, async (reader) => {
    const seen = [];
    for (const extra of [[], ["--no-solution"]]) {
      await reader.open(pageOf(...words, ...extra));
      await reader.press("Try it");
      seen.push(await reader.pixels());
    }
    assert.ok(seen[0] === seen[1]);
  });

checkWords("colours by the way to a goal are put away for a game", async (reader) => {
  await reader.open(pageOf(...JUGS));
  await reader.choose("#colour", "to a goal");
  assert.notEqual(await reader.text("#colour-keys"), "");
  await reader.press("Try it");
  assert.equal(await reader.text("#colour-keys"), "");
});

check("each of several starts can be played, and is scored as itself", async (reader) => {
  await reader.open(pageOf(...MESSAGES));
  await reader.press("Try it");
  assert.equal(await reader.text("#score"), "Choose a move. The best is 2 moves.");
  await reader.choose("#start", "seal = -1");
  for (const name of ["Swap", "Reset", "Commit"]) await reader.move(name);
  assert.equal(
    await reader.text("#score"),
    "Solved: 3 moves. That is the best possible from this start. From another start the best is 2 moves.",
  );
});

checkWords("an exercise shows no answer until asked", async (reader) => {
  await reader.open(pageOf(...JUGS, "--no-solution"));
  await reader.select("0,6");
  for (const mode of ["Try it", "Explore", "Solution"]) {
    await reader.press(mode);
    assert.doesNotMatch(await reader.text("body"), /7 moves|of 7|7 to go|7 steps/);
  }
  await reader.press("Show the answer");
  await reader.press("Next");
  assert.equal(await reader.text("#step"), "Step 1 of 7: fill 7");
});

checkWords("a path of long states is captioned as the graph that the page shows", async (reader) => {
  await reader.open(pageOf(...MESSAGES, "--view", "path"));
  assert.match(await reader.text("#caption"), /^Showing the solution: 3 states and 2 transitions\./);
});

checkWords("a view of nothing says so", async (reader) => {
  await reader.open(pageOf(...JUGS, "--focus", "2,0", "--view", "path", "--radius", 0));
  await reader.key("Enter");
  assert.match(await reader.text("#caption"), /0 states/);
  assert.equal(await reader.search("x = 1"), "0 states match in this view");
});
