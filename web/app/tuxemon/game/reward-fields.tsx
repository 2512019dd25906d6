import type { JSX } from "preact";
import { acquisitions, experienceGroups } from "../../../lib/tuxemon/game/monster-input.js";
import { rewardMethods, usualModifiers } from "../../../lib/tuxemon/game/training.js";
import { choices, InputField, SelectField } from "../../controls/fields.js";
import { Fold } from "../../controls/panels.js";
import { useScenario } from "../../session/use-scenario.js";
import { named } from "../fields.js";

const yesOrNo = choices({ true: "Yes", false: "No" });
const partNouns: Record<string, string> = { equal: "hits", "damage-proportional": "damage" };
const ownKeys = ["a.totalExperience", "a.experienceGroup", "a.acquisition"];

/** All that sizes a battle's experience. `levelStart` is the total that the monster's level needs. */
export function RewardFields({ levelStart }: { levelStart: number }): JSX.Element {
  const { scenario, text, problems } = useScenario();
  const method = scenario["reward.method"] ?? "";
  const participants = scenario["reward.participants"] ?? "1";
  const partNoun = partNouns[method];
  const hasProblem = (isKey: (key: string) => boolean): boolean => [...problems.keys()].some(isKey);
  const showsParts = partNoun || text("reward.ownPart") || text("reward.allParts");
  return (
    <>
      <Fold title="Its experience" isNeeded={hasProblem((key) => ownKeys.includes(key))}>
        <div class="fields">
          <InputField name="a.totalExperience" label="Total experience" placeholder={String(levelStart)} />
          <SelectField
            name="a.experienceGroup"
            label="Level curve"
            none="Default"
            options={named(experienceGroups.slice(1))}
          />
          <SelectField
            name="a.acquisition"
            label="How you got it"
            none="Captured"
            options={named(acquisitions.slice(1))}
          />
        </div>
      </Fold>
      <Fold
        title="How the reward is shared"
        summary={method === "default" ? undefined : method}
        isNeeded={hasProblem((key) => key.startsWith("reward."))}
      >
        <div class="fields">
          <InputField
            name="reward.experienceModifier"
            label="Encounter modifier"
            takes="decimal"
            placeholder={String(usualModifiers[scenario["reward.from"] === "trainer" ? "trainer" : "wild"])}
          />
          <InputField name="reward.ownModifier" label="Its own modifier" takes="decimal" placeholder="1" />
          <InputField name="reward.participants" label="Participants" placeholder="1" />
          <InputField
            name="reward.benched"
            label="On the bench"
            placeholder={scenario["reward.tookPart"] === "false" ? "1" : "0"}
          />
          <SelectField name="reward.tookPart" label="It took part" options={yesOrNo} />
          <SelectField name="reward.method" label="Reward method" options={named(rewardMethods)} />
          {(method === "overkill" || scenario["reward.lastHit"] === "false") && (
            <SelectField name="reward.lastHit" label="It hit last" options={yesOrNo} />
          )}
          {showsParts && (
            <>
              <InputField name="reward.ownPart" label={`Its ${partNoun ?? "part"}`} placeholder="1" />
              <InputField
                name="reward.allParts"
                label={`Everyone’s ${partNoun ?? "parts"}`}
                placeholder={participants}
              />
            </>
          )}
        </div>
        <p class="hint">
          A participant hit the opponent with a damaging technique. With Default, a held item sets the method.
        </p>
      </Fold>
    </>
  );
}
