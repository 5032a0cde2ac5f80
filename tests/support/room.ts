/** Rooms for the rules' tests, in squares. A fighter `at` a square has their centre on its number. */

const point = ([column, row]) => ({ x: column * 5, y: row * 5 });

/** Halves lie on the lines between squares. */
export function wall(from, to, kind = {}) {
  return { from: point(from), to: point(to), move: true, sight: true, ...kind };
}

/** The outline of the squares from one corner to another. */
export function outline([left, top], [right, bottom] = [left, top]) {
  const corners = [
    [left - 0.5, top - 0.5],
    [right + 0.5, top - 0.5],
    [right + 0.5, bottom + 0.5],
    [left - 0.5, bottom + 0.5],
  ];
  return corners.map(point);
}

export function block(from, to, kind = {}) {
  const corners = outline(from, to);
  return corners.map((corner, index) => ({
    from: corner,
    to: corners[(index + 1) % 4],
    move: true,
    sight: true,
    ...kind,
  }));
}

export function place(square, width = 5) {
  return { ...point(square), elevation: 0, width, facing: null };
}
