import { expectSoundLayout, test } from "./support.js";

const links = [
  "rules=tuxemon&move=webs_wind&b.status=poison&a.item=die",
  "rules=tuxemon&view=stats&a=custom",
  "rules=tuxemon&view=dex&dex=moves",
  "rules=tuxemon&view=challenge&route=spyder_route1&wild=aardorn&wild.level=4&bag=tuxeball:3&goal=catch",
  "rules=tuxemon&view=dex&dex=places&search=ro",
  "rules=tuxemon&view=species&a=squabbit&a.level=100",
  "rules=tuxemon&view=technique&move=sting",
  "rules=tuxemon&view=trainer&trainer=spyder_route2_billie_dollfin",
  "rules=tuxemon&view=place&place=spyder_route2&party1=rockitten&party1.level=4",
  "rules=tuxemon-design&view=species&a=agnite",
  "rules=tuxemon-design&view=technique&move=ram",
  "rules=tuxemon-design",
  "rules=tuxemon-design&a=custom&move=custom&damageDivisor=20&b.level=0",
  "rules=tuxemon-design&view=stats&a.warm=peppy&a.cold=dry&a.level=100",
  "rules=tuxemon-design&view=training",
  "rules=tuxemon-design&view=mods",
  "rules=tuxemon-design&view=dex",
  "rules=tuxemon-design&view=dex&dex=moves",
  "rules=tuxemon-design&view=dex&dex=types",
  "rules=pokemon&move=earthquake&a.nature=adamant&a.ability=protosynthesis&b.status=tox&field.doubles=true",
  "rules=pokemon&view=stats&a=custom&generation=5",
  "rules=pokemon&view=dex&entry=gible&search=gible",
  "rules=pokemon&view=dex&dex=types",
  "rules=openmon&move=custom&a.item=life-orb",
  "rules=openmon&view=dex&dex=moves&entry=fake-out",
];

for (const link of links) {
  test(`${link} is accessible, light and dark, and fits 320 px`, async ({ page, open }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open(link);
    await expectSoundLayout(page);
  });
}
