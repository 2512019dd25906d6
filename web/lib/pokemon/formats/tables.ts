/** Each format’s table of sets is a download of its own. */
export const tables: Record<string, () => Promise<{ default: unknown }>> = {
  "gen1-singles": () => import("virtual:pokemon-sets-gen1-singles"),
  "gen2-singles": () => import("virtual:pokemon-sets-gen2-singles"),
  "gen3-singles": () => import("virtual:pokemon-sets-gen3-singles"),
  "gen4-singles": () => import("virtual:pokemon-sets-gen4-singles"),
  "gen5-singles": () => import("virtual:pokemon-sets-gen5-singles"),
  "gen6-singles": () => import("virtual:pokemon-sets-gen6-singles"),
  "gen7-singles": () => import("virtual:pokemon-sets-gen7-singles"),
  "gen8-singles": () => import("virtual:pokemon-sets-gen8-singles"),
  "gen9-singles": () => import("virtual:pokemon-sets-gen9-singles"),
  "champions-singles": () => import("virtual:pokemon-sets-champions-singles"),
  "vgc-reg-f": () => import("virtual:pokemon-sets-vgc-reg-f"),
  "vgc-reg-g": () => import("virtual:pokemon-sets-vgc-reg-g"),
  "vgc-reg-h": () => import("virtual:pokemon-sets-vgc-reg-h"),
  "vgc-reg-i": () => import("virtual:pokemon-sets-vgc-reg-i"),
  "champions-reg-m-a": () => import("virtual:pokemon-sets-champions-reg-m-a"),
  "champions-reg-m-b": () => import("virtual:pokemon-sets-champions-reg-m-b"),
};
