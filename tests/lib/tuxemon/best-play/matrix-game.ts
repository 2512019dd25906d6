/** Zero-sum games by brute force: some square part of the matrix always holds an optimal mix (Shapley and Snow). */

function subsets(count, size, from = 0) {
  if (size === 0) return [[]];
  const found = [];
  for (let first = from; first < count; first++) {
    for (const rest of subsets(count, size - 1, first + 1)) found.push([first, ...rest]);
  }
  return found;
}

/** Gauss-Jordan elimination, on rows that end in their right-hand side. */
function solved(rows) {
  for (let at = 0; at < rows.length; at++) {
    const sizes = rows.map((row, place) => (place < at ? -1 : Math.abs(row[at])));
    const pivot = sizes.indexOf(Math.max(...sizes));
    if (sizes[pivot] < 1e-14) return undefined;
    [rows[at], rows[pivot]] = [rows[pivot], rows[at]];
    for (const row of rows) {
      const factor = row[at] / rows[at][at];
      if (row !== rows[at])
        for (let column = at; column < row.length; column++) row[column] -= factor * rows[at][column];
    }
  }
  return rows.map((row, at) => row.at(-1) / row[at]);
}

/** The most that the side that picks rows can secure with one row. */
export const pureValue = (matrix) => Math.max(...matrix.map((row) => Math.min(...row)));

export function matrixValue(matrix) {
  const ceiling = Math.min(...matrix[0].map((_, column) => Math.max(...matrix.map((row) => row[column]))));
  let best = pureValue(matrix);
  for (let size = 2; size <= Math.min(matrix.length, matrix[0].length) && best < ceiling - 1e-12; size++) {
    for (const rows of subsets(matrix.length, size)) {
      for (const [first, ...others] of subsets(matrix[0].length, size)) {
        const equalities = others.map((other) => [...rows.map((row) => matrix[row][other] - matrix[row][first]), 0]);
        const shares = solved([...equalities, Array(size + 1).fill(1)]);
        if (!shares?.every((share) => share >= 0 && share <= 1)) continue;
        const against = (_, column) => rows.reduce((total, row, at) => total + shares[at] * matrix[row][column], 0);
        best = Math.max(best, Math.min(...matrix[0].map(against)));
      }
    }
  }
  return best;
}
