const OUTLINES = {
  logo: "M6 6v6h6v6h6",
  alert: "M12 4 2.5 20h19zM12 10v5M12 17.5v.1",
  back: "M7 6v12M18 6l-8 6 8 6z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  copy: "M9 9h11v11H9zM15 9V4H4v11h5",
  cross: "M7 7l10 10M17 7 7 17",
  dice: "M4 4h16v16H4zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  file: "M6 3h8l4 4v14H6zM14 3v4h4",
  forward: "M17 6v12M6 6l8 6-8 6z",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  minus: "M6 12h12",
  moon: "M20 14.5A8 8 0 1 1 9.5 4 6.5 6.5 0 0 0 20 14.5z",
  pause: "M9 6v12M15 6v12",
  play: "M8 5v14l11-7z",
  plus: "M6 12h12M12 6v12",
  pointer: "M6 4v15l4.5-4 6.5-.5z",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5 19 19M5 19l1.5-1.5M17.5 6.5 19 5",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  wall: "M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7",
  zoom: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20M8 10.5h5M10.5 8v5",
};

/** Drawn, because not every device has a font with chess pieces. */
const KNIGHT =
  "M5.5 22v-2.5h14V22zM7 18.5c0-3.5 3.5-4.5 4.5-7.5-1 .8-2.5 1-3.5 1.2L6.5 14 3.5 12l.3-1.8L8 5.5 8.3 2l2.5 2C17 4.5 19 11 18.5 18.5zM9.2 7a.9.9 0 1 0 0 1.8.9.9 0 0 0 0-1.8z";

export type IconName = keyof typeof OUTLINES | "knight";

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={name === "knight" ? KNIGHT : OUTLINES[name]} />
    </svg>
  );
}
