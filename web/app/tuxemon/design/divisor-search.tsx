import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useScenario } from "../../session/use-scenario.js";
import type { Kit } from "../../views/kit.js";
import { useJob } from "../../work/use-job.js";

/** A smaller sample than the Lab's, since someone is waiting: it lands within a few percent. */
const pairs = 150;

/** Finds the divisor that gives three turns at your monster's level, and puts it in use. */
export function DivisorSearch({ kit }: { kit: Kit }): JSX.Element {
  const { scenario, edit } = useScenario();
  const { level } = kit.link.profile(scenario, "a");
  const { result, error, restart } = useJob(kit, "divisor", { level, pairs, levelPairs: 0 });
  useEffect(() => {
    if (result) edit({ damageDivisor: String(result.damageDivisor) });
  }, [result]);
  if (!error) return <strong role="status">Finding the divisor for level {level}…</strong>;
  return (
    <span role="alert">
      It could not be worked out: {error}.{" "}
      <button type="button" class="link" onClick={restart}>
        Try again
      </button>
    </span>
  );
}
