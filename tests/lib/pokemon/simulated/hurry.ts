/** The simulator spends most of its time in looking for handlers of events that nothing in the battle handles. */

const eventsByEffect = new WeakMap();

/** The events that it handles, for whichever target. What starts an ability or an item also answers a switch. */
function eventsOf(effect) {
  if (!eventsByEffect.has(effect)) {
    const names = Object.keys(effect).filter((key) => key.startsWith("on"));
    const events = names.flatMap((name) => [name.slice(2), name.replace(/^on(Ally|Any|Foe|Source)/, "")]);
    eventsByEffect.set(effect, [...events, "SwitchIn"]);
  }
  return eventsByEffect.get(effect);
}

/** Makes `battle` skip that search for an event that no effect so far has handled. It plays just as before. */
export function hurry(battle) {
  const { dex, field, findEventHandlers } = battle;
  const handled = new Set(eventsOf(battle.format));
  const [condition, ability, item, species] = [dex.conditions, dex.abilities, dex.items, dex.species].map((table) => {
    const met = new Set([""]);
    return (id) => {
      if (met.has(id)) return;
      met.add(id);
      for (const event of eventsOf(table.getByID(id))) handled.add(event);
    };
  });
  const conditions = (states) => {
    for (const id in states) condition(id);
  };
  battle.findEventHandlers = (target, event, source) => {
    for (const side of battle.sides) {
      const [pokemon] = side.pokemon;
      condition(pokemon.status);
      ability(pokemon.ability);
      item(pokemon.item);
      species(pokemon.baseSpecies.id);
      conditions(pokemon.volatiles);
      conditions(side.sideConditions);
      conditions(side.slotConditions[0]);
    }
    condition(field.weather);
    condition(field.terrain);
    conditions(field.pseudoWeather);
    return handled.has(event) ? findEventHandlers.call(battle, target, event, source) : [];
  };
}
