import type { FunctionComponent, JSX } from "preact";
import { formatChance, formatSigned } from "../../../lib/format.js";
import { titleCase } from "../../../lib/names.js";
import { techniqueEntry } from "../../../lib/tuxemon/guide/technique.js";
import { Notes, Panel } from "../../controls/panels.js";
import type { GameKit } from "../game/kit.js";
import { Words } from "./links.js";
import { EntryPage, Figures, Types, withGuideStyles } from "./parts.js";
import { LearnersPanel, TryTechnique, techniqueIn } from "./species-parts.js";
import { useEntry } from "./use-entry.js";

function Technique({ kit }: { kit: GameKit }): JSX.Element {
  const { entry, index } = useEntry(kit, (context, scenario) =>
    techniqueEntry(context, techniqueIn(context.dex, scenario)),
  );
  const { power, healingPower, potency, speed } = entry;
  return (
    <EntryPage
      {...{ entry, index }}
      about={
        <>
          <Types of={entry.types} /> Technique
        </>
      }
      actions={<TryTechnique slug={entry.slug} />}
      left={
        <Panel title="What it does">
          {entry.does.map((sentence, at) => (
            <p key={at}>
              <Words sentence={sentence} />
            </p>
          ))}
          <Figures
            of={[
              ["Range", titleCase(entry.range)],
              ["Power", power > 0 && power],
              ["Healing", healingPower > 0 && healingPower],
              ["Accuracy", formatChance(entry.accuracy)],
              ["Potency", potency > 0 && formatChance(potency)],
              ["Recharge", entry.recharge],
              ["Speed tier", speed ? formatSigned(speed) : 0],
            ]}
          />
          <Notes notes={entry.notes} />
        </Panel>
      }
      right={<LearnersPanel {...entry} />}
    />
  );
}

export const TechniqueView: FunctionComponent<{ kit: GameKit }> = withGuideStyles(Technique);
