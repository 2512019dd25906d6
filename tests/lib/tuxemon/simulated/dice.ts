/** A seeded source of chance: a 32-bit counter, scrambled. */
export function seededDice(seed) {
  let counter = seed;
  function uniform() {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }
  return {
    uniform,
    chance: (probability) => uniform() < probability,
    between: (least, most) => least + Math.floor(uniform() * (most - least + 1)),
    pick: (options) => options[Math.floor(uniform() * options.length)],
    /** The place of one of some chances that sum to 1. */
    draw(chances) {
      let left = uniform();
      let place = 0;
      while (place < chances.length - 1 && left >= chances[place]) left -= chances[place++];
      return place;
    },
  };
}

/** What `play(dice)` gives for each way that the dice can fall, with its chance. */
export function everyWay(play) {
  const ways = [];
  const scripts = [[]];
  while (scripts.length > 0) {
    const script = scripts.pop();
    let used = 0;
    let chance = 1;
    function draw(chances) {
      if (used === script.length) {
        for (let other = 1; other < chances.length; other++) scripts.push([...script, other]);
        script.push(0);
      }
      chance *= chances[script[used]];
      return script[used++];
    }
    const result = play({
      draw,
      chance: (of) => of >= 1 || (of > 0 && draw([of, 1 - of]) === 0),
      pick: (options) => options[options.length > 1 ? draw(options.map(() => 1 / options.length)) : 0],
    });
    ways.push({ chance, result });
  }
  return ways;
}

/** A uniform number from 0 to 1, drawn only as finely as it is asked about, so that its cases can be listed. */
export function lazyRoll(dice) {
  let [least, most] = [0, 1];
  return (limit) => {
    const isWithin = dice.chance((limit - least) / (most - least));
    if (isWithin) most = Math.min(most, limit);
    else least = Math.max(least, limit);
    return isWithin;
  };
}
