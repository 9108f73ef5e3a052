// Seeded random state machines, in DOT.

const WORDS =
  "open close send ack retry wait idle done reset fail lock free read write SYN FIN timeout".split(" ");

/** A machine of at most 25 states and 100 transitions, all of which can be reached. */
export function randomMachine(roll) {
  const pick = (...items) => items[roll(0, items.length - 1)];
  const words = (least, most, between) =>
    Array.from({ length: roll(least, most) }, () => pick(...WORDS)).join(between);
  const count = pick(roll(1, 6), roll(5, 14), roll(12, 25));
  const label = pick(
    (state) => `s${state}`,
    (state) => `${words(1, 3, " ")} ${state}`,
    (state) => `pc = ${state}\nqueue = <<${words(0, 3, ", ")}>>`,
  );
  const move = pick(
    () => pick("a", "b", "c"),
    () => words(1, 2, " "),
    () => `${words(1, 2, "_")} / ${words(1, 4, " & ")}`,
    () => pick("", `${pick(...WORDS)}(d${roll(1, 2)}, true)`),
  );
  const parent = pick(
    (state) => roll(0, state - 1),
    (state) => roll(Math.max(0, state - 2), state - 1),
    (state) => roll(0, Math.min(1, state - 1)),
  );
  const hub = roll(0, count - 1);
  const target = pick(
    () => roll(0, count - 1),
    (from) => Math.max(0, Math.min(count - 1, from + roll(-3, 3))),
    (from) => pick(from, from, hub, hub, roll(0, count - 1)),
  );
  const edges = Array.from({ length: count - 1 }, (_, i) => [parent(i + 1), i + 1]);
  for (let more = Math.min(roll(0, pick(1, 2, 4) * count), 100 - edges.length); more > 0; more--) {
    const from = roll(0, count - 1);
    edges.push([from, target(from)]);
  }
  const labels = Array.from({ length: count }, (_, state) => label(state));
  const moves = edges.map(([from, to]) => ({ from: `n${from}`, to: `n${to}`, name: move() }));
  const starts = pick(1, 1, 1, 3);
  const goal = pick(-1, count - 1);
  const classOf = (state) => `${state < starts ? "start" : ""} ${state === goal ? "goal" : ""}`;
  const dot = [
    ...labels.map((text, state) => `n${state} [label=${JSON.stringify(text)} class="${classOf(state)}"]`),
    ...moves.map(({ from, to, name }) => `${from} -> ${to} [label="${name}"]`),
  ];
  return { labels, moves, dot: `digraph {\n${dot.join("\n")}\n}\n` };
}
