import { describe, expect, test } from "vitest";
import { mendSentence, problemSentence } from "../../../web/app/session/words.js";
import { entering } from "../../../web/app/tuxemon/challenge/entering.js";
import { fightOf } from "../../../web/app/tuxemon/challenge/fight.js";
import { corrected, reaching, toldApart } from "../../../web/app/tuxemon/challenge/turns.js";
import { load } from "../../../web/lib/index.js";
import { admit } from "../../../web/link/admit.js";
import { edited } from "../../../web/link/mend.js";
import { formatLink, parseLink, withChanges } from "../../../web/link/scenario.js";
import { challengeOf, withChallenge } from "../../../web/link/tuxemon/challenge.js";
import { fielding, partyOf } from "../../../web/link/tuxemon/challenge-party.js";
import { gameLink } from "../../../web/link/tuxemon/game.js";

const rules = await load("tuxemon");
const link = withChallenge(gameLink(rules));
const opened = (text) => admit(link, parseLink(`view=challenge&${text}`));
const two = "trainer=spyder_route2_billie&party1=rockitten&party1.level=8&party2=nut&party2.level=6";
const midFight = `${two}&bag=potion:2&now.turn=3&now.you=20:out,30&now.foe=0,12:out,20&now.used=potion:1`;

test("a link written by hand becomes the API's input", () => {
  const { scenario, rejected } = opened(
    "trainer=Billie&party.1=rockitten&party.1.level=7&party3=nut&party3.hp=0&party4=tux&party4.ivs.hp=3" +
      "&bag=Potion:2,boost melee,potion&goal=Nobody faints&lead=4&foeIvs=0",
  );
  expect(rejected).toEqual([]);
  expect(challengeOf(link, scenario)).toEqual({
    party: [
      { species: "rockitten", level: 7 },
      { species: "nut", level: 20, hp: 0 },
      { species: "tux", level: 20, ivs: { hp: 3 } },
    ],
    trainer: "spyder_paper_town_billie_budaye",
    bag: { potion: 3, boost_melee: 1 },
    goal: "nobody-faints",
    field: {},
    lead: 2,
    foeIvs: 0,
  });
});

test.for([
  ["trainer=bilie", /^Trainer .*Billie/],
  ["party2=rockiten", /^Member 2 .*Rockitten/],
  ["party1=nut&party1.level=0", /^Member 1’s level must/],
  ["party1=nut&party1.ivs.speed=16", /^Member 1’s IVs \(Speed\) must/],
  ["party2.level=5", /^Member 2 needs a species/],
  ["party7=nut", /not a known key/],
  ["trainer=billie&wild=nut", /^The wild monster cannot/],
  ["bag=potion:100", /^Bag \(number 1\) must/],
  ["bag=potion,potoin:1", /^Bag \(number 2\) .*Potion/],
  ["trainer=billie&bag=tuxeball&goal=catch", /only against a wild/],
  ["wild=nut&goal=catch", /only with a ball/],
  ["party1=nut&lead=2", /^Lead must/],
  [`${two}&now.you=20:out&now.foe=1:out,1,1`, /each of a side’s 2/],
  [`${two}&now.you=20,30&now.foe=1:out,1,1`, /“out”/],
  [`${two}&now.you=9999:out,30&now.foe=1:out,1,1`, /“9999”/],
  [`${two}&now.you=20:out:melee-up-7,30&now.foe=1:out,1,1`, /“melee-up-7”/],
])("%s is refused in words, and the rest still works", ([text, words]) => {
  const { scenario, rejected } = opened(text);
  expect(problemSentence(link, rejected[0])).toMatch(words);
  expect(rules.challenge({ ...challengeOf(link, scenario), effort: 0.001 }).advice).not.toEqual([]);
});

test("a member moves whole, and leaves nothing behind", () => {
  const { scenario } = opened("party1=nut&party1.hp=9&party1.moves=ram&party2=custom&party2.types=fire&lead=1");
  const after = edited(link, scenario, fielding(link, partyOf(link, scenario).reverse())).scenario;
  expect(after).toEqual(
    parseLink("view=challenge&party1=custom&party1.types=fire&party2=nut&party2.hp=9&party2.moves=ram"),
  );
});

test("You enter against the first trainer of your level", () => {
  const scenario = withChanges({}, entering(link, { a: "nut", "a.level": "5", "a.item": "die" }));
  expect(challengeOf(link, scenario)).toMatchObject({
    party: [{ species: "nut", level: 5, item: "die" }],
    trainer: "spyder_paper_town_billie_budaye",
  });
});

test("every position of seeded fights comes back from its link as it was", () => {
  let seed = 1;
  const any = (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
  const singles = rules.dex.trainers.all.filter(({ format }) => format === "single");
  const member = (slot) => `party${slot}=${any(rules.dex.species.all).slug}&party${slot}.level=40`;
  let positions = 0;
  for (let round = 0; round < 25; round++) {
    const { scenario } = opened(`trainer=${any(singles).slug}&${member(1)}&${member(2)}&bag=potion,fire_berry,revive`);
    const fight = fightOf(link, scenario);
    let outcome = rules.firstPositions({ ...fight.input, lead: 1 })[0];
    for (let turn = 0; turn < 12 && !outcome.ending; turn++, positions++) {
      const again = admit(link, parseLink(formatLink(withChanges(scenario, reaching(fight, outcome)))));
      expect(again.rejected).toEqual([]);
      const input = challengeOf(link, again.scenario);
      expect({ bag: input.bag, ...input.position }).toEqual(outcome.position);
      outcome = any(rules.outcomes({ ...input, choice: any(rules.choices(input)).id }));
    }
  }
  expect(positions).toBeGreaterThan(100);
});

describe("in mid-fight", () => {
  const { scenario } = opened(midFight);
  const fight = fightOf(link, scenario);

  test.for([{ trainer: "billie" }, { party2: "tux" }, { party3: "tux" }])(
    "%o ends the fight, and says so once",
    (changes) => {
      const { scenario: after, mends } = edited(link, scenario, changes);
      expect(Object.keys(after).filter((key) => key.startsWith("now"))).toEqual([]);
      expect(mends.map((mend) => mendSentence(link, link, mend))).toEqual([
        "The turns played no longer fit, and are gone",
      ]);
    },
  );

  test("a level or a larger bag keeps it", () => {
    const after = edited(link, scenario, { "party1.level": "9", bag: "potion:5" }).scenario;
    expect(challengeOf(link, after).position).toMatchObject({ b: { active: 1 }, bag: { potion: 4 } });
  });

  test("a corrected HP fells a foe, brings one back, or ends the fight", () => {
    expect(corrected(fight, "b", 1, { hp: 0 })).toMatchObject({ position: { b: { active: 2 } }, ending: null });
    expect(corrected(fight, "b", 0, { hp: 3 }).position.b.active).toBe(0);
    expect(corrected(fight, "a", 0, { hp: 0 }).ending).toBeNull();
    const strict = fightOf(link, { ...scenario, goal: "nobody-faints" });
    expect(corrected(strict, "a", 0, { hp: 0 }).ending).toBe("lose");
  });

  test("outcomes are told apart by what differs, and only that", () => {
    const { position } = fight.input;
    const after = (chance, hit, state) => ({
      chance,
      you: { move: "Ram", hit: true },
      foe: { move: "Sting", hit },
      ending: null,
      position: { ...position, a: { active: 0, members: [state, { hp: 30 }] } },
    });
    const told = toldApart(fight, [
      after(0.2, false, { hp: 20 }),
      after(0.15, true, { hp: 11, status: "poison" }),
      after(0.15, true, { hp: 11, status: "poison", recharge: [1] }),
    ]);
    expect(told.map(({ words, chance }) => [words, chance])).toEqual([
      [
        `Its Sting hit · Rockitten got ${rules.dex.statuses.nameOf("poison")} · Rockitten down to 11 HP`,
        expect.closeTo(0.6),
      ],
      ["Its Sting missed", expect.closeTo(0.4)],
    ]);
  });
});

test("a position in which a side has nobody left is dropped, unless the fight has ended", () => {
  const fight = { view: "challenge", wild: "nut", party1: "nut" };
  const won = { ...fight, "now.you": "5:out", "now.foe": "0:out" };
  expect(admit(link, won)).toMatchObject({ scenario: fight, rejected: [{ code: "nobodyStanding" }] });
  expect(admit(link, { ...won, "now.ended": "win" }).rejected).toEqual([]);
});
