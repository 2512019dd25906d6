import { fixedPlayer } from "../simulated/common.js";
import { everyWay } from "../simulated/dice.js";
import { matrixValue } from "./matrix-game.js";

const worths = { win: 1, draw: 0.5, lose: 0 };
const mostSweeps = 400;

/**
 * Lists every state of a fight, and iterates the first side's value: 1 for a win and a half for a draw. It does so from
 * below and from above, which differ where a fight may never end. Gives nothing for a fight of over `mostStates`.
 */
export function valueIteration(fight, policy, mostStates) {
  const policies = [policy.a, policy.b];
  const nodes = new Map();
  const endings = new Map(Object.entries(worths).map(([name, worth]) => [name, { bounds: [worth, worth] }]));

  function edgesOf(play) {
    const chances = new Map();
    for (const { chance, result: state } of everyWay(play)) {
      const key = state.outcome ?? fight.key(state);
      if (!state.outcome && !nodes.has(key)) nodes.set(key, { state, bounds: [0, 1] });
      const node = endings.get(key) ?? nodes.get(key);
      chances.set(node, (chances.get(node) ?? 0) + chance);
    }
    return [...chances];
  }

  const firsts = edgesOf(fight.start);
  for (const node of nodes.values()) {
    const { state } = node;
    node.choices = policies.map((each, side) => (each === "best" ? fight.choices(state, side) : [undefined]));
    const play = (pair) => (dice) => {
      const choices = pair.map((choice, side) => choice ?? fixedPlayer(fight, side, policies[side], dice)(state));
      return fight.step(state, choices, dice);
    };
    node.cells = node.choices[0].map((a) => node.choices[1].map((b) => edgesOf(play([a, b]))));
    if (nodes.size > mostStates) return undefined;
  }

  const mean = (edges, end) => edges.reduce((total, [{ bounds }, chance]) => total + chance * bounds[end], 0);
  const matrixOf = ({ cells }, end) => cells.map((row) => row.map((edges) => mean(edges, end)));
  let open = [...nodes.values()].reverse();
  for (let sweep = 0, moved = 1; sweep < mostSweeps && moved > 1e-7; sweep++) {
    moved = 0;
    for (const node of open) {
      const bounds = [0, 1].map((end) => matrixValue(matrixOf(node, end)));
      moved = Math.max(moved, bounds[0] - node.bounds[0], node.bounds[1] - bounds[1]);
      node.bounds = bounds;
    }
    open = open.filter(({ bounds }) => bounds[1] - bounds[0] > 1e-8);
  }

  function truthOf(edges) {
    const [[root]] = edges;
    return {
      least: mean(edges, 0),
      most: mean(edges, 1),
      /** Unless the turn starts by chance: each side's choices, and each pair's value from below and above. */
      first: edges.length === 1 && { choices: root.choices, least: matrixOf(root, 0), most: matrixOf(root, 1) },
    };
  }
  return {
    ...truthOf(firsts),
    states: [...nodes.values()].map(({ state }) => state),
    at: (state) => truthOf([[nodes.get(fight.key(state)), 1]]),
  };
}
