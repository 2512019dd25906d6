import type { JSX } from "preact";
import { useScenario } from "../session/use-scenario.js";

export function ModBanner(): JSX.Element | null {
  const { page } = useScenario();
  if (!page.mod) return null;
  return (
    <p class="notes banner">
      Figures from the mod <strong>{page.mod}</strong>
    </p>
  );
}
