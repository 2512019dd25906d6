import { sum } from "../../support.js";

export const tolerance = 0.001;

/** From the least to the most that the play found is worth, a draw being half a win. */
export const worthOf = ({ win, draw, unresolved }) => [win + draw / 2, win + draw / 2 + unresolved];

/** How a result falls short of the `truth` of a value iteration, in one line that has the input to repeat it. */
export function faultsOf(result, truth, input) {
  const faults = [];
  function compare(name, found, least, most) {
    const [low, high] = worthOf(found);
    const isSettled = most - least < tolerance / 10;
    const misses = low > most + tolerance || high < least - tolerance;
    if (misses || (isSettled && found.unresolved + found.gap > tolerance)) {
      faults.push(`${name} is ${low} to ${high}, gap ${found.gap}, and should be ${least} to ${most}`);
    }
  }
  compare("the value", result, truth.least, truth.most);
  const total = result.win + result.lose + result.draw + result.unresolved;
  if (Math.abs(total - 1) > 1e-6) faults.push(`the chances sum to ${total}`);

  const { first } = truth;
  const lists = [result.advice, result.foeAdvice];
  const shareOf = (side, id) => (id === undefined ? 1 : (lists[side].find((each) => each.id === id)?.share ?? 0));
  for (const side of first ? [0, 1] : []) {
    const [own, others] = [first.choices[side], first.choices[1 - side]];
    if (own[0] === undefined) continue;
    const ids = lists[side].map(({ id }) => id);
    if (ids.toSorted().join() !== own.toSorted().join()) {
      faults.push(`the choices are ${ids}, and should be ${own}`);
      continue;
    }
    const cell = (matrix, place, other) => (side === 0 ? matrix[place][other] : matrix[other][place]);
    for (const [place, id] of own.entries()) {
      const against = (matrix) =>
        sum(others.map((each, other) => shareOf(1 - side, each) * cell(matrix, place, other)));
      compare(`${"ab"[side]}'s ${id}`, lists[side][ids.indexOf(id)], against(first.least), against(first.most));
    }
    // No reply may beat the advised mix.
    for (const [other, reply] of others.entries()) {
      const mixed = (matrix) => sum(own.map((id, place) => shareOf(side, id) * cell(matrix, place, other)));
      const loss = side === 0 ? truth.least - mixed(first.most) : mixed(first.least) - truth.most;
      if (loss > tolerance) faults.push(`${"ab"[side]}'s advice loses ${loss} to ${reply ?? "the policy"}`);
    }
  }
  return faults.length > 0 ? [`${faults.slice(0, 2).join("; ")}: ${JSON.stringify(input)}`] : [];
}
