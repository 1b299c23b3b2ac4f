const PATHS = {
  play: 'M8 5.5v13l10.5-6.5z',
  pause: 'M8.5 5.5v13M15.5 5.5v13',
  step: 'M6 6v12l9-6zM18.5 6v12',
  stepBack: 'M18 6v12l-9-6zM5.5 6v12',
  chart: 'M4.5 4.5v15h15M8 15l3.5-5 3 3L19 6.5',
  restart: 'M5.3 9.5A7.3 7.3 0 1 1 5 14M4.5 4.5v5.2h5.2',
  autopilot: 'M12 4.5v3M6 8h12v10.5H6zM9.7 12.5v1M14.3 12.5v1M3 12v3M21 12v3',
  expand: 'M4.5 9V4.5H9M15 4.5h4.5V9M19.5 15v4.5H15M9 19.5H4.5V15',
  shrink: 'M9 4.5V9H4.5M19.5 9H15V4.5M15 19.5V15h4.5M4.5 15H9v4.5',
  search: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.3 15.3 20 20',
  zoomIn: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.3 15.3 20 20M8 10.5h5M10.5 8v5',
  zoomOut: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.3 15.3 20 20M8 10.5h5',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  left: 'M15 6l-6 6 6 6',
  right: 'M9 6l6 6-6 6',
  close: 'M6.5 6.5l11 11M17.5 6.5l-11 11',
  check: 'M5.5 12.5l4.5 4.5 8.5-9.5',
  copy: 'M9 9h10.5v10.5H9zM15 5.5v-1H4.5V15h1',
  share: 'M12 14.5V4M8 7.5l4-4 4 4M5.5 12v7.5h13V12',
  download: 'M12 4v10.5M8 11l4 4 4-4M5.5 19.5h13',
  diff: 'M12 4.5v9M7.5 9h9M7.5 18.5h9',
  edit: 'M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5z',
  list: 'M5 7h.1M5 12h.1M5 17h.1M9.5 7H19M9.5 12H19M9.5 17H19',
  console: 'M5 7l5 5-5 5M12.5 17.5H19',
  warning: 'M12 4l9 15.5H3zM12 10.5v3.5M12 16.8v.1',
  sound: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9.5a3.5 3.5 0 0 1 0 5M18 6.5a7.5 7.5 0 0 1 0 11',
  muted: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5',
  theme: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M14 5v14M16 6v12M18 8v8',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg
      viewBox="0 0 24 24"
      width="18"
      height="18"
      fill={name === 'play' ? 'currentColor' : 'none'}
      stroke="currentColor"
      strokeWidth={name === 'pause' ? 3.2 : 1.9}
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
