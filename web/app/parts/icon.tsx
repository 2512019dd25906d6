import type { JSX } from "preact";

const paths = {
  logo: "M6 20v-6M12 20V4M18 20V10",
  share: "M12 15V4M8 8l4-4 4 4M5 13v6h14v-6",
  theme: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M15 5v14M18 8v8",
  embed: "M8 7l-5 5 5 5M16 7l5 5-5 5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  swap: "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4",
  add: "M12 5v14M5 12h14",
  done: "M5 13l4 4L19 7",
  menu: "M5 12h.1M12 12h.1M19 12h.1",
  Explore: "M3 20h5v-5h5v-5h5V5h3",
  Battle: "M20 4l-1 5-9 9-4-4 9-9zM4 12l8 8M8 16l-4 4",
  Team: "M9 4a3.5 3.5 0 1 0 .01 0M3 20a6 6 0 0 1 12 0M16 4.5a3.4 3.4 0 0 1 0 6.3M18 15a6 6 0 0 1 3 5",
  Train: "M3 18l6-6 4 3 8-9M15 6h6v6",
  Guide: "M12 7v13M12 7C10 5 6 4 3 5v13c3-1 7 0 9 2 2-2 6-3 9-2V5c-3-1-7 0-9 2",
  Lab: "M9 3h6M10 3v6L4 20h16L14 9V3M7 15h10",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
