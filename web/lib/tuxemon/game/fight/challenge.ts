import type * as core from "#core/tuxemon";
import { unwrap } from "../../../core.js";
import type { DuelChances, WinChance } from "../../../duel.js";
import { type Fact, factsThatApply, withFacts } from "../../../format.js";
import { InputError, renamingFields } from "../../../input-error.js";
import { listOf } from "../../../names.js";
import { corePolicy } from "../../../policy.js";
import { unknownName } from "../../../problems.js";
import { noted } from "../../../remarks.js";
import * as is from "../../../schema.js";
import { adviceOf, chancesOf, endOfSentence, notesOnBounds, sharpening, type Terms } from "../../../verdict.js";
import { formatWin } from "../../../win-chance.js";
import type { WholeContext } from "../context.js";
import { settingFacts } from "../facts.js";
import { type Challenge, challengeChecker, typicalIv } from "./challenge-input.js";
import { isSwitch, planOf } from "./plan.js";
import { fightNotes } from "./remarks.js";
import { everyStat, type Side, sideFacts } from "./side.js";
import { type Staged, stage } from "./staging.js";
import type { ChallengeCalls, ChallengeResult, Deed, TurnOutcome, WhatIf } from "./types.js";
import { checkedChance, whatIfSteps } from "./what-ifs.js";

const policies: Terms["policies"] = [corePolicy("a", "best", []), corePolicy("b", "random", [])];

/** IVs that the challenge gave it are said apart. */
function wildFacts({ b, foeIvs }: Challenge): Fact[] {
  const side = b[0] as Side;
  return sideFacts(foeIvs === undefined ? side : { ...side, monster: { ...side.monster, ivs: everyStat(0) } });
}

/** The core calls the party `a`, and names a party of one as a lone monster. */
const inOwnTerms = <T>({ a }: Challenge, work: () => T): T =>
  renamingFields(
    (field) =>
      field
        .replace(/^a\./, a.length === 1 ? "party.0." : "party.")
        .replace(/^a$/, "party")
        .replace(/^b\b/, "wild"),
    work,
  );

export function challengeCalls(context: WholeContext): ChallengeCalls {
  const { core: wasm, dex } = context;
  let check: ReturnType<typeof challengeChecker> | undefined;
  function checked(input: unknown): Challenge {
    check ??= challengeChecker(context);
    return check(input);
  }

  function sentence(challenge: Challenge, lead: string, chances: DuelChances): string {
    const { a, b, aim, trainer, foeIvs, bag = [], field, position } = challenge;
    const party = listOf(
      a.map((side) => withFacts(side.title, side.isFainted ? ["fainted"] : sideFacts(side))),
      "and",
    );
    const titles = b.map(({ title }) => title);
    const foe = trainer ? `${trainer.name}’s ${listOf(titles, "and")} at ${trainer.place.name}` : `a wild ${titles[0]}`;
    const circumstances = withFacts(foe, [
      ...(trainer ? [] : wildFacts(challenge)),
      foeIvs !== undefined && foeIvs !== typicalIv && `IVs of ${foeIvs}`,
      ...settingFacts(dex.data, field),
    ]);
    const items = bag.filter(({ count }) => count > 0).map(({ name, count }) => `${count} × ${name}`);
    const means = [
      "best play",
      !position && a.length > 1 && `${lead} leading`,
      !position && items.length > 0 && `${listOf(items, "and")} in the bag`,
    ];
    const how = `${position ? "From this point in the fight, with" : "With"} ${listOf(factsThatApply(means), "and")}`;
    const [one, several] = aim === "catch" ? ["catches", "catch"] : ["beats", "beat"];
    const proviso = aim !== "nobody-faints" ? "" : a.length > 1 ? " with nobody fainting" : " without fainting";
    const deed = `${a.length > 1 ? several : one} ${circumstances}${proviso}`;
    return `${how}, ${party} ${deed} ${formatWin(chances)} of the time${endOfSentence(chances)}`;
  }

  function notesOn({ trainer, foeIvs }: Challenge, staged: Staged, switches: boolean) {
    return [
      foeIvs !== undefined && fightNotes.typicalFoe({ ivs: foeIvs }),
      fightNotes.noLevelling(),
      trainer?.otherRevision && fightNotes.olderTrainer({ name: trainer.name }),
      trainer?.bag && fightNotes.trainersBag({ name: trainer.name }),
      ...staged.notes(["a"], switches ? ["a"] : []),
    ];
  }

  function resultOf(challenge: Challenge): ChallengeResult {
    const { effort, seed, position } = challenge;
    const staged = stage(context, challenge);
    const terms = { policies, effort, seed, wantsAdvice: true };
    const { verdict, habits } = inOwnTerms(challenge, () => unwrap(wasm.gameFight(staged.fight, terms)));
    const decisions = verdict.decisions.map(({ a }) => a);
    const picksLead = position === undefined && challenge.lead === undefined;
    const leads = adviceOf(picksLead ? decisions.shift() : [], "a", (code) => staged.choiceOf("a", code, 0, "lead"));
    const member = leads[0]?.member ?? staged.active("a");
    const lead = { member, name: staged.names.a[member] ?? "" };
    const chances = chancesOf(verdict);
    const findings = {
      ...chances,
      lead,
      leads,
      advice: adviceOf(decisions[0], "a", (code) => staged.choiceOf("a", code, member)),
      foeAdvice: [],
      names: { party: staged.names.a, foes: staged.names.b },
      habits: habits.map(({ code, member: active, isReplacing, foe, times }) => ({
        ...staged.choiceOf("a", code, active, isReplacing ? "replacement" : "switch"),
        ...{ foe, active, isReplacement: isReplacing, times },
      })),
      isFinal: verdict.isFinal,
    };
    return {
      ...findings,
      plan: planOf(challenge, findings),
      ...noted(...notesOnBounds(chances), ...notesOn(challenge, staged, findings.habits.some(isSwitch))),
      text: sentence(challenge, lead.name, chances),
    };
  }

  function search(challenge: Challenge): WinChance {
    const terms = { policies, effort: challenge.effort, seed: challenge.seed, wantsAdvice: false };
    const { fight } = stage(context, challenge);
    return chancesOf(inOwnTerms(challenge, () => unwrap(wasm.gameFight(fight, terms))).verdict);
  }

  const whatIfsOf = (challenge: Challenge, known?: WinChance): Generator<WhatIf[]> =>
    whatIfSteps({ context, challenge, names: stage(context, challenge).names.a, search, known });

  function* stepsOf(challenge: Challenge): Generator<ChallengeResult> {
    let result: ChallengeResult | undefined;
    for (result of sharpening(challenge.effort, (effort) => resultOf({ ...challenge, effort }))) yield result;
    if (result && challenge.whatIfs) for (const whatIfs of whatIfsOf(challenge, result)) yield { ...result, whatIfs };
  }

  function outcomesOf(
    challenge: Challenge,
    staged: Staged,
    found: readonly core.TurnOutcome[],
    own: number,
  ): TurnOutcome[] {
    function deedOf(side: "a" | "b", member: number, { hasActed, slot, hasLanded }: core.Deed): Deed {
      const move = challenge[side][member]?.moves[slot]?.name ?? staged.spareOf(side);
      return { move: hasActed ? move : null, hit: hasLanded ?? null };
    }
    return found
      .map(({ chance, deeds, standing, position }) => ({
        chance,
        you: deedOf("a", own, deeds[0] as core.Deed),
        foe: deedOf("b", staged.active("b"), deeds[1] as core.Deed),
        ending: standing === "win" || standing === "lose" ? standing : null,
        position: staged.positionOf(position),
      }))
      .sort((first, second) => second.chance - first.chance);
  }

  function choicesIn(challenge: Challenge, staged: Staged) {
    const codes = inOwnTerms(challenge, () => unwrap(wasm.gameChoices(staged.fight)));
    return codes.map((code) => ({ code, choice: staged.choiceOf("a", code) }));
  }

  return {
    challenge(input) {
      const challenge = checked(input);
      const result = resultOf(challenge);
      return challenge.whatIfs ? { ...result, whatIfs: [...whatIfsOf(challenge, result)].at(-1) } : result;
    },

    challengeSteps: (input) => stepsOf(checked(input)),
    whatIfs: (input) => [...whatIfsOf(checked(input))].at(-1) ?? [],
    whatIfSteps: (input, result) => whatIfsOf(checked(input), checkedChance(result)),

    firstPositions(input) {
      const challenge = checked(input);
      const staged = stage(context, challenge);
      return outcomesOf(
        challenge,
        staged,
        inOwnTerms(challenge, () => unwrap(wasm.gameFirstPositions(staged.fight))),
        0,
      );
    },

    choices(input) {
      const challenge = checked(input);
      return choicesIn(challenge, stage(context, challenge)).map(({ choice }) => choice);
    },

    outcomes(input) {
      if (!is.isRecord(input)) checked(input);
      const { choice: wanted, ...rest } = input;
      const challenge = checked(rest);
      const staged = stage(context, challenge);
      const open = choicesIn(challenge, staged);
      const code = open.find(({ choice }) => choice.id === wanted)?.code;
      if (code === undefined)
        throw new InputError(
          "choice",
          unknownName(
            "choice",
            wanted,
            open.map(({ choice }) => choice.id),
          ),
        );
      return outcomesOf(challenge, staged, unwrap(wasm.gameOutcomes(staged.fight, code)), staged.active("a"));
    },
  };
}
