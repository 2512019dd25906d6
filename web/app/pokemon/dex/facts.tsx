import type { JSX } from "preact";

export function Facts({ facts }: { facts: Readonly<Record<string, string | number | undefined>> }): JSX.Element {
  const known = Object.entries(facts).filter(([, value]) => value !== undefined && value !== "");
  return (
    <dl class="facts">
      {known.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
