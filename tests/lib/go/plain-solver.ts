import type { GoDuelist } from "../../../web/lib/index.js";
import { go } from "./support.js";

/**
 * A trainer duel solved the slow way, from the rules as written: every wait is tried, every state is solved in full, and
 * nothing is cut. It takes only stats and moves' figures from the product. There is no CP cap.
 */

export const ratingWeight = 1e-5;

interface Side {
  hp: number;
  energy: number;
  shields: number;
  attack: number;
  defense: number;
  /** The turns that its fast move has left. */
  left: number;
  form: number;
}
type State = Side[];

/** `shield` maps what it has seen of its own throw this turn to its answer. */
interface Plan {
  action: string;
  shield: Record<string, boolean>;
}

/** The value of a matrix game, by the simplex method on a full tableau. */
function gameValue(matrix: number[][]): number {
  const floor = Math.max(...matrix.map((row) => Math.min(...row)));
  const ceiling = Math.min(...matrix[0].map((_, column) => Math.max(...matrix.map((row) => row[column]))));
  if (ceiling - floor < 1e-14) return floor;
  const rows = matrix.map((row, at) => [...row.map((cell) => cell + 1), ...matrix.map((_, i) => +(i === at)), 1]);
  const goal = [...matrix[0].map(() => -1), ...matrix.map(() => 0), 0];
  for (let step = 0; step < 500; step++) {
    const column = goal.findIndex((cell) => cell < -1e-14);
    if (column < 0) break;
    const ratio = (row: number[]) => (row[column] > 1e-11 ? row[row.length - 1] / row[column] : Infinity);
    const pivot = rows.reduce((best, row) => (ratio(row) < ratio(best) ? row : best));
    if (ratio(pivot) === Infinity) break;
    const scale = pivot[column];
    for (const at of pivot.keys()) pivot[at] /= scale;
    for (const row of [...rows, goal].filter((each) => each !== pivot)) {
      const factor = row[column];
      for (const at of row.keys()) row[at] -= factor * pivot[at];
    }
  }
  return 1 / goal[goal.length - 1] - 1;
}

export function plainValue(a: GoDuelist, b: GoDuelist): number {
  const monsters = [a, b].map(({ species, level, moves = [] }) => {
    const forms = [species, species === "aegislash" ? "aegislash-blade" : species];
    return {
      species,
      types: go.dex.species.find(species as string).types,
      forms: forms.map((form) => go.stats({ species: form, level })),
      moves: moves.map((move) => go.dex.moves.find(move)),
    };
  });
  const fullHp = monsters.map(({ forms }) => forms[0].hp);
  const statsOf = (state: State, side: number) => monsters[side].forms[state[side].form % 2];
  const factor = (stage: number) => (stage < 0 ? 4 / (4 - stage) : (4 + stage) / 4);
  const matchups = monsters.map(({ types }) =>
    Object.fromEntries(go.dex.types.all.map(({ slug }) => [slug, go.effectiveness([slug], types)])),
  );

  function damage(state: State, side: number, type: string, power: number): number {
    const attack = statsOf(state, side).attack * factor(state[side].attack);
    const defense = statsOf(state, 1 - side).defense * factor(state[1 - side].defense);
    const bonus = monsters[side].types.includes(type as never) ? 1.2 : 1;
    return Math.floor((0.65 * power * attack * bonus * matchups[1 - side][type]) / defense) + 1;
  }

  function shift(side: Side, { attack = 0, defense = 0 } = {}): void {
    side.attack = Math.max(-4, Math.min(4, side.attack + attack));
    side.defense = Math.max(-4, Math.min(4, side.defense + defense));
  }

  const copy = (state: State): State => state.map((side) => ({ ...side }));
  const isOver = (state: State) => state.some(({ hp }) => hp <= 0);

  function scored(state: State, lead: number): number {
    const [own, foe] = state.map(({ hp }, side) => Math.max(0, hp) / fullHp[side]);
    return ((1 - ratingWeight) * (Math.sign(lead) + 1)) / 2 + (ratingWeight * (own + 1 - foe)) / 2;
  }

  function landFast(state: State, turns: number): void {
    for (const [at, side] of state.entries()) {
      if (side.left === 0) continue;
      side.left = Math.max(0, side.left - turns);
      if (side.left > 0) continue;
      const { type, trainer } = monsters[at].moves[0];
      const isShieldForme = monsters[at].species === "aegislash" && side.form === 0;
      state[1 - at].hp -= isShieldForme ? 1 : damage(state, at, type, trainer.power);
      side.energy = Math.min(100, side.energy + (isShieldForme ? 6 : trainer.energy));
    }
  }

  /** The value after each side in `order` has thrown. */
  function afterThrows(before: State, plans: Plan[], order: number[], seen: string): number {
    const state = copy(before);
    if (order.length === 0 || isOver(state)) {
      for (const turns of [1, 9]) if (!isOver(state)) landFast(state, turns);
      return solve(state);
    }
    const [side, ...rest] = order;
    const [user, target] = [state[side], state[1 - side]];
    const [own, foe] = [monsters[side].species, monsters[1 - side].species];
    const { slug, type, trainer } = monsters[side].moves.find((move) => move.slug === plans[side].action);
    const isShielded = target.shields > 0 && plans[1 - side].shield[seen];
    const isDisguised = !isShielded && foe === "mimikyu" && target.form === 0;
    if (own === "aegislash") user.form = 1;
    const wheel = slug.startsWith("aura-wheel") && ["electric", "dark"][user.form];
    user.energy -= trainer.energy;
    target.hp -= isShielded || isDisguised ? 1 : damage(state, side, wheel || type, trainer.power);
    target.shields -= +isShielded;
    if (isShielded && foe === "aegislash") target.form = 0;
    if (own === "morpeko") user.form = 1 - user.form;
    if (own === "cramorant" && ["dive", "surf"].includes(slug)) user.form = user.hp > fullHp[side] / 2 ? 1 : 2;

    const chance = trainer.buffs?.chance ?? 0;
    const rolled = (isBuffed: boolean): number => {
      const next = copy(state);
      const [thrower, struck] = [next[side], next[1 - side]];
      if (isBuffed) shift(thrower, trainer.buffs?.self);
      if (isBuffed) shift(struck, trainer.buffs?.foe);
      if (isDisguised) shift(Object.assign(struck, { form: 1 }), { defense: -1 });
      if (!isShielded && foe === "cramorant" && struck.form > 0) {
        thrower.hp -= Math.floor((15 * fullHp[side]) / 100) + 1;
        shift(thrower, struck.form === 1 ? { defense: -1 } : { attack: -2 });
        struck.form = 0;
      }
      return afterThrows(next, plans, rest, `${+isShielded}${+isBuffed}`);
    };
    return (chance > 0 ? chance * rolled(true) : 0) + (chance < 1 ? (1 - chance) * rolled(false) : 0);
  }

  const isThrow = (action: string) => !["fast", "wait", "busy"].includes(action);
  const leadOf = (state: State) => statsOf(state, 0).attack - statsOf(state, 1).attack;

  function afterTurn(before: State, plans: Plan[]): number {
    const state = copy(before);
    for (const side of [0, 1])
      if (plans[side].action === "fast") state[side].left = monsters[side].moves[0].trainer.turns;
    const throwers = [0, 1].filter((side) => isThrow(plans[side].action));
    if (throwers.length === 0) {
      landFast(state, 1);
      return solve(state);
    }
    const inOrder = (order: number[]) => afterThrows(state, plans, order, "nothing");
    if (leadOf(state) === 0) return (inOrder(throwers) + inOrder(throwers.toReversed())) / 2;
    return inOrder(leadOf(state) > 0 ? throwers : throwers.toReversed());
  }

  const readyMoves = (state: State, side: number) =>
    monsters[side].moves
      .slice(1)
      .filter(({ trainer }) => state[side].left === 0 && trainer.energy <= state[side].energy);

  function plansOf(state: State, side: number): Plan[] {
    const mayShield = state[side].shields > 0 && readyMoves(state, 1 - side).length > 0;
    const answering = (action: string, sights: string[]): Plan[] =>
      Array.from({ length: mayShield ? 2 ** sights.length : 1 }, (_, bits) => ({
        action,
        shield: Object.fromEntries(sights.map((sight, bit) => [sight, ((bits >> bit) & 1) === 1])),
      }));
    const lead = side === 0 ? leadOf(state) : -leadOf(state);
    const throws = readyMoves(state, side).flatMap(({ slug, trainer: { buffs } }) => {
      const rolls = buffs ? (buffs.chance < 1 ? [0, 1] : [1]) : [0];
      const afterOwn = rolls.flatMap((roll) => [`0${roll}`, `1${roll}`]);
      return answering(slug, [...(lead <= 0 ? ["nothing"] : []), ...(lead >= 0 ? afterOwn : [])]);
    });
    const others = state[side].left > 0 ? ["busy"] : ["fast", "wait"];
    return [...throws, ...others.flatMap((action) => answering(action, ["nothing"]))];
  }

  const known = new Map<string, number>();

  function solve(state: State): number {
    if (isOver(state)) return scored(state, +(state[0].hp > 0) - +(state[1].hp > 0));
    const key = state.map((side) => Object.values(side)).join();
    if (known.has(key)) return known.get(key);
    const [rows, columns] = [plansOf(state, 0), plansOf(state, 1)];
    const bothWait = (plans: Plan[]) => plans.every(({ action }) => action === "wait");
    const cells = rows.map((row) =>
      columns.map((column) => (bothWait([row, column]) ? null : afterTurn(state, [row, column]))),
    );
    const valueIf = (waited: number) => gameValue(cells.map((row) => row.map((cell) => cell ?? waited)));

    // With the timer far off, the value moves from that of a time-out until another turn of waiting changes nothing.
    let from = scored(state, state[0].hp * fullHp[1] - state[1].hp * fullHp[0]);
    const direction = Math.sign(valueIf(from) - from);
    from = valueIf(from);
    const moves = (value: number) => direction * (valueIf(value) - value) > 1e-13;
    for (let to = moves(from) ? +(direction > 0) : from; Math.abs(to - from) > 1e-12; ) {
      const middle = (from + to) / 2;
      [from, to] = moves(middle) ? [middle, to] : [from, middle];
    }
    known.set(key, from);
    return from;
  }

  return solve(
    [a, b].map(({ hp, energy = 0, shields = 2 }, side) => {
      return { hp: hp ?? fullHp[side], energy, shields, attack: 0, defense: 0, left: 0, form: 0 };
    }),
  );
}
