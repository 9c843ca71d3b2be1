/** Strokes on a 16 by 16 grid. */
const ICONS = {
  previous: 'M10 3.5 5.5 8l4.5 4.5',
  next: 'm6 3.5 4.5 4.5L6 12.5',
  down: 'M3.5 6 8 10.5 12.5 6',
  close: 'm4 4 8 8m0-8-8 8',
  table: 'M2.5 3.5h11v9h-11zm0 3h11m-11 3h11m-7-6v9',
  save: 'M8 2.5v8m-3-3 3 3 3-3m-8.5 3v3h11v-3',
  all: 'M1.5 3.5v9m13-9v9M4 8h8M6 6 4 8l2 2m4-4 2 2-2 2',
  focus: 'M2.5 5.5v-3h3m5 0h3v3m0 5v3h-3m-5 0h-3v-3M6.5 6.5h3v3h-3z',
  pin: 'M5 2.5h6m-5 0v4l-2 3h8l-2-3v-4M8 9.5V14',
  row: 'M3.5 1.5h6l3 3v10h-9zm2 6h5m-5 3h5',
  information: 'M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM8 7v4.5m0-7v1',
  warning: 'M8 2 1.5 13.5h13zm0 4v4m0 1v1',
};
export type IconName = keyof typeof ICONS;

const SVG = 'http://www.w3.org/2000/svg';

export function icon(name: IconName): SVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 16 16');
  svg.setAttribute('class', `icon ${name}`);
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', ICONS[name]);
  return svg;
}
