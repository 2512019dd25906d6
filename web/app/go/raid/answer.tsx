import type { JSX } from "preact";
import type { GoBossProfile, GoRaidCounters, GoRaidOutlook } from "../../../lib/go/raid-types.js";
import { bossTitle, movesText } from "../../../lib/go/raid-words.js";
import { Bar } from "../../parts/bar.js";

/** Within this share of the timer, an estimate is too rough to promise a win. */
const tight = 0.9;

export function Outlook({
  outlook,
  boss,
  whose,
}: {
  outlook: GoRaidOutlook;
  boss: GoBossProfile;
  whose: string;
}): JSX.Element {
  const { trainers, groupSeconds } = outlook;
  const unmodelled = boss.tier === "super-mega" ? "shields are" : boss.tier.startsWith("shadow") && "rage is";
  const share = groupSeconds / boss.timer;
  return (
    <>
      <p class="answer-figure">
        <span>
          <strong>{trainers ?? "Over 20"}</strong> {trainers === 1 ? "trainer" : "trainers"} with {whose}
        </span>{" "}
        <span>
          {trainers === null ? "20 would need" : share > tight ? "tight:" : "done in"} about {Math.round(groupSeconds)}{" "}
          s of {boss.timer}
        </span>
      </p>
      <Bar thick parts={[[share, trainers === null ? "bad" : share > tight ? "warn" : "a"]]} />
      {unmodelled && <p class="hint">Its {unmodelled} left out, so expect to need more.</p>}
    </>
  );
}

export function RaidAnswer({ result, isSaved }: { result: GoRaidCounters; isSaved: boolean }): JSX.Element {
  const { boss, party, counters } = result;
  const [best] = counters;
  const size = party?.members.length ?? 0;
  const whose = !isSaved ? "the best six" : size < 6 ? `your ${size}` : "your best six";
  return (
    <>
      <div class="answer-title">
        <h2>{bossTitle(boss)}</h2> <span class="hint">{boss.cp} CP</span>
      </div>
      {party && best ? (
        <>
          <Outlook outlook={party} {...{ boss, whose }} />
          <p class="hint">
            Best counter: <strong>{best.name}</strong>, with {movesText(best)}
          </p>
        </>
      ) : (
        <p class="hint">No attacker to rank yet.</p>
      )}
    </>
  );
}
