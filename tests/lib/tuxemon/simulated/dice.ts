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
  };
}
