import { Chart } from 'chart.js/auto';
import { color } from 'chart.js/helpers';

/** Each is a custom property in theme.css, made from the editor's theme. */
const COLOURS = [
  'text',
  'muted',
  'surface',
  'grid',
  'border',
  'accent',
  'good',
  'bad',
  'neutral',
  'candle',
  'raised',
] as const;

/** A canvas does not follow CSS: read this when painting, and paint again in `onThemeChange`. */
export const palette = {} as Record<(typeof COLOURS)[number], string>;

const repaints: (() => void)[] = [];

export function onThemeChange(repaint: () => void): void {
  repaints.push(repaint);
}

export function faded(colour: string, opacity: number): string {
  return color(colour).alpha(opacity).rgbString() ?? colour;
}

/** For text on a canvas. */
export function font(weight: 'normal' | '600' = 'normal', size = Chart.defaults.font.size): string {
  return `${weight} ${size}px ${Chart.defaults.font.family}`;
}

function readTheme(): void {
  const style = getComputedStyle(document.body);
  for (const name of COLOURS) palette[name] = style.getPropertyValue(`--${name}`).trim();
  Chart.defaults.set({
    animation: false,
    maintainAspectRatio: false,
    locale: 'en-US',
    color: palette.muted,
    borderColor: palette.grid,
    font: { family: style.fontFamily, size: 11 },
    interaction: { mode: 'index', intersect: false },
    scale: { border: { display: false }, grid: { tickLength: 4, tickColor: 'transparent' } },
    plugins: {
      legend: { display: false },
      colors: { enabled: false },
      tooltip: {
        backgroundColor: palette.raised,
        borderColor: palette.border,
        titleColor: palette.text,
        bodyColor: palette.text,
        borderWidth: 1,
        cornerRadius: 4,
        boxPadding: 4,
        usePointStyle: true,
      },
    },
  });
  for (const repaint of repaints) repaint();
}

readTheme();
// The editor writes a theme's colours into the root's style, and its kind into the body's class.
const observer = new MutationObserver(readTheme);
observer.observe(document.documentElement, { attributeFilter: ['style'] });
observer.observe(document.body, { attributeFilter: ['class'] });
