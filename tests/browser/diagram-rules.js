/**
 * Runs in the page, and measures its SVG as a reader sees it: from the painted shapes, not from anything that the
 * layout says of itself. Gives what breaks the rules, and every text by its owner.
 */
export function measureDiagram() {
  const svg = document.querySelector("svg");
  const faults = [];
  const boxOf = (element) => {
    const { x, y, width, height } = element.getBBox();
    return { left: x, top: y, right: x + width, bottom: y + height };
  };
  const gapTo = (box, { x, y }) =>
    Math.hypot(Math.max(box.left - x, x - box.right, 0), Math.max(box.top - y, y - box.bottom, 0));
  const meet = (a, b, inset) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > inset &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > inset;
  const textsOf = (element) => [...element.querySelectorAll("text")];

  const states = new Map(
    [...svg.querySelectorAll(".state")].map((element) => {
      const outline = element.querySelector("rect, circle");
      return [element.dataset.id, { element, outline, box: boxOf(outline) }];
    }),
  );
  const isWithin = ({ outline, box }, point) => gapTo(box, point) === 0 && outline.isPointInFill(point);
  const moves = [...svg.querySelectorAll(".transition")].map((element) => ({
    element,
    ...element.dataset,
    texts: textsOf(element),
  }));

  const lines = moves.flatMap((move) => {
    const paths = [...move.element.querySelectorAll("path")];
    const shaft = paths.findLast((path) => getComputedStyle(path).fill === "none");
    if (!shaft) return [];
    const length = shaft.getTotalLength();
    const count = Math.ceil(length / 2);
    const points = Array.from({ length: count + 1 }, (_, i) => shaft.getPointAtLength((length * i) / count));
    const tips = paths
      .filter((path) => getComputedStyle(path).fill !== "none")
      .map((head) => head.getPointAtLength(0));
    return [{ ...move, points, tips, title: `${move.from} -> ${move.to}` }];
  });

  for (const [id, state] of states) {
    for (const [other, { box }] of states)
      if (other < id && meet(state.box, box, 0)) faults.push(`${id} lies on ${other}`);
    for (const line of lines)
      if (line.from !== id && line.to !== id && line.points.some((point) => isWithin(state, point)))
        faults.push(`${line.title} runs through ${id}`);
  }

  const isUndirected = svg.textContent.includes("Every move works both ways");
  const cells = new Map();
  for (const line of lines) {
    const reaches = (id) => line.tips.some((tip) => gapTo(states.get(id).box, tip) < 3);
    if (!isUndirected && !reaches(line.to)) faults.push(`${line.title} has no head at its target`);
    if (!isUndirected && line.element.classList.contains("both") && !reaches(line.from))
      faults.push(`${line.title} has no head at its source`);
    const shared = new Map();
    for (const point of line.points) {
      const [column, row] = [point.x, point.y].map((value) => Math.floor(value / 4));
      const near = [-1, 0, 1].flatMap((dx) =>
        [-1, 0, 1].flatMap((dy) => cells.get(`${column + dx} ${row + dy}`) ?? []),
      );
      const touching = near.filter(
        (other) => other.line !== line && Math.hypot(other.point.x - point.x, other.point.y - point.y) < 1.5,
      );
      for (const other of new Set(touching.map((each) => each.line)))
        shared.set(other, (shared.get(other) ?? 0) + 2);
      const key = `${column} ${row}`;
      cells.set(key, [...(cells.get(key) ?? []), { line, point }]);
    }
    for (const [other, length] of shared)
      if (length > 40) faults.push(`${line.title} hides ${other.title} for ${length} px`);
  }

  const listedTargets = new Set();
  const carries = (line, move) =>
    (line.from === move.from && line.to === move.to) ||
    (line.from === move.to &&
      line.to === move.from &&
      !lines.some((own) => own.from === move.from && own.to === move.to) &&
      (isUndirected || line.tips.length === 2));
  const blocks = new Map();
  for (const move of moves) {
    const own = lines.find((line) => carries(line, move));
    if (!own && move.from !== move.to) listedTargets.add(move.to);
    if (own) blocks.set(own, [...(blocks.get(own) ?? []), ...move.texts.map(boxOf)]);
    for (const text of move.texts) {
      const box = boxOf(text);
      const home = states.get(move.from).box;
      if (
        !own &&
        (box.left < home.left || box.right > home.right || box.top < home.top || box.bottom > home.bottom)
      )
        faults.push(`${text.textContent} has no line, and is not in its state`);
      for (const [id, state] of states)
        if (
          (own || id !== move.from) &&
          meet(box, state.box, 3) &&
          [box.left, box.right].some((x) =>
            [box.top + 2, box.bottom - 2].some((y) => isWithin(state, new DOMPoint(x, y))),
          )
        )
          faults.push(`${text.textContent} lies on ${id}`);
    }
  }
  for (const [own, boxes] of blocks) {
    if (boxes.length === 0) continue;
    const hull = Object.fromEntries(
      ["left", "top", "right", "bottom"].map((side, i) => [
        side,
        (i < 2 ? Math.min : Math.max)(...boxes.map((box) => box[side])),
      ]),
    );
    const gapOf = (line) =>
      line.points.reduce((least, point) => Math.min(least, gapTo(hull, point)), Infinity);
    // A step's badge stands between its line and its name.
    const gap = gapOf(own) - (own.element.classList.contains("solution") ? 11 : 0);
    if (gap > 9) faults.push(`the name of ${own.title} is ${Math.round(gap)} px from it`);
    for (const line of lines)
      if (line !== own && gapOf(line) <= Math.max(gap, 1))
        faults.push(
          `the name of ${own.title} could be that of ${line.title}, ${gapOf(line).toFixed(1)} px from it`,
        );
  }
  if (listedTargets.size > 2) faults.push(`${listedTargets.size} states are reached without a line`);

  const page = svg.viewBox.baseVal;
  const texts = textsOf(svg).map((text) => ({ text, box: boxOf(text) }));
  texts.forEach(({ text, box }, i) => {
    if (parseFloat(getComputedStyle(text).fontSize) < 10) faults.push(`${text.textContent} is too small`);
    if (box.left < 0 || box.top < 0 || box.right > page.width || box.bottom > page.height)
      faults.push(`${text.textContent} leaves the page`);
    for (const other of texts.slice(0, i))
      if (meet(box, other.box, 0.5)) faults.push(`${text.textContent} overlaps ${other.text.textContent}`);
  });

  const words = (element) => textsOf(element).map((text) => text.textContent);
  return {
    faults,
    width: page.width,
    labels: Object.fromEntries([...states].map(([id, { element }]) => [id, words(element)])),
    names: moves.flatMap(({ element, from, to }) => [
      { from, to, rows: words(element) },
      ...(element.classList.contains("both") ? [{ from: to, to: from, rows: words(element) }] : []),
    ]),
    isUndirected,
  };
}
