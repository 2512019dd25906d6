import type { Sprite } from "../parts/sprite.js";
import { activeMod } from "./active-data.js";
import { builtInMod } from "./built-in-mod.js";

/** The picture that the mod in use has of a species. A name that two species share tells neither. */
export function spriteOf({ name, slug }: { name: string; slug?: string }): Sprite | undefined {
  const { mod: { sprites } = {}, data } = activeMod().imported ?? {};
  if (!sprites) return undefined;
  const [species, other] = data?.species.filter((each) => (slug ? each.slug === slug : each.name === name)) ?? [];
  const sprite = species && !other && Object.hasOwn(sprites, species.slug) ? sprites[species.slug] : undefined;
  // A site's pictures lie beside its data.
  return (
    sprite && { ...sprite, address: new URL(sprite.address, new URL(builtInMod.address ?? "", document.baseURI)).href }
  );
}
