import type { FunctionComponent, JSX } from "preact";
import { trainerEntry } from "../../../lib/tuxemon/guide/trainer.js";
import { worldOf } from "../../../lib/tuxemon/world/dex.js";
import { Panel } from "../../controls/panels.js";
import { useScenario } from "../../session/use-scenario.js";
import type { GameKit } from "../game/kit.js";
import { Name, Words } from "./links.js";
import { Dated, EntryPage, Figures, levelsText, Row, Rows, Types, withGuideStyles } from "./parts.js";
import { useEntry } from "./use-entry.js";

function Trainer({ kit }: { kit: GameKit }): JSX.Element {
  const { edit } = useScenario();
  const { entry, index } = useEntry(kit, (context, { trainer = worldOf(context.dex).trainers.all[0]?.slug }) =>
    trainer ? trainerEntry(context, trainer) : undefined,
  );
  if (!entry) return <p class="empty">This data has no trainers.</p>;
  const { slug, bag, variants, otherFights } = entry;
  const fight = { view: "challenge", trainer: slug, wild: undefined, route: undefined };
  return (
    <EntryPage
      {...{ entry, index }}
      about={
        <>
          Trainer at <Name of={entry.place} /> <Dated from2025={entry.from2025} />
        </>
      }
      actions={
        <button type="button" class="primary" onClick={() => edit(fight)}>
          Plan this fight
        </button>
      }
      notes={entry.notes}
      left={
        <Panel title="Party">
          <Rows id="party">
            {entry.party.map(({ species, types, level, techniques }, at) => (
              <Row
                key={at}
                figure={levelsText(level)}
                detail={
                  <span class="guide-names">
                    {techniques.map((technique) => (
                      <Name key={technique.slug} of={technique} />
                    ))}
                  </span>
                }
              >
                <Name of={species} level={level} /> <Types of={types} />
              </Row>
            ))}
          </Rows>
        </Panel>
      }
      right={
        <>
          <Panel title="The fight">
            <Figures
              of={[
                ["Prize", `$${entry.prize}`],
                ["Battle", entry.format === "double" ? "Double" : "Single"],
                ["Bag", bag.length > 0 && bag.map(({ item, count }) => `${item.name} ×${count}`).join(", ")],
              ]}
            />
          </Panel>
          {variants.length > 0 && (
            <Panel title="Parties that it may bring">
              <Rows id="variants">
                {variants.map(({ trainer, when }, at) => (
                  <Row key={trainer.slug} detail={<Words sentence={when} />}>
                    {trainer.slug === slug ? (
                      <strong>This party</strong>
                    ) : (
                      <Name of={trainer} label={`Party ${at + 1}`} />
                    )}
                  </Row>
                ))}
              </Rows>
            </Panel>
          )}
          {otherFights.length > 0 && (
            <Panel title="Other fights">
              <Rows id={`${slug} fights`}>
                {otherFights.map((other) => (
                  <Row key={other.slug}>
                    <Name of={other} label={`${other.name} at ${other.place.name}`} />
                  </Row>
                ))}
              </Rows>
            </Panel>
          )}
        </>
      }
    />
  );
}

export const TrainerView: FunctionComponent<{ kit: GameKit }> = withGuideStyles(Trainer);
