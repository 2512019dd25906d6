export const statNames = { attack: "Attack", defense: "Defense", stamina: "Stamina" } as const;
export const stats = ["attack", "defense", "stamina"] as const;

// biome-ignore format: reads better as a block
export const types = [
  "normal", "fire", "water", "electric", "grass", "ice", "fighting", "poison", "ground",
  "flying", "psychic", "bug", "rock", "ghost", "dragon", "dark", "steel", "fairy",
] as const;

// biome-ignore format: reads better as a block
export const origins = [
  "unknown", "wild", "weather-boosted", "raid", "egg", "research", "league-reward", "shadow-raid",
  "good-trade", "great-trade", "ultra-trade", "best-trade", "lucky-trade", "purified",
] as const;

export const weathers = ["none", "clear", "rain", "partly-cloudy", "cloudy", "windy", "snow", "fog"] as const;
export const friendships = ["none", "good", "great", "ultra", "best", "above-best"] as const;
export const megaBoosts = ["none", "other-type", "same-type"] as const;
export const charges = ["base", "nice", "great", "excellent"] as const;

export const moveMarks = ["elite", "legacy", "special", "mega", "costume"] as const;

export const maxIv = 15;
export const maxCp = 99_999;
export const levels = { usual: 40, poweredUp: 50, buddy: 51, table: 55 } as const;

export const mainLeagues = ["great", "ultra", "master"] as const;

/** The Master League has no cap, so it takes the highest that is allowed. */
export const leagues = [
  { name: "Little", cpCap: 500 },
  { name: "Great", cpCap: 1500 },
  { name: "Ultra", cpCap: 2500 },
  { name: "Master", cpCap: maxCp },
] as const;
