import type { LabelClass } from '../../src/core/labels';
import { h } from '../shell/dom';
import { ask } from '../shell/host';
import { colourOf, traceMark } from './marks';
import { font, palette } from './theme';

const MARGIN = 16;
const LINE = 20;

/** Saves a chart as a PNG that stands on its own: on the theme's background, with its title, the page's and a key. */
export function savePicture(chart: HTMLCanvasElement, title: string, groups: readonly LabelClass[]): Promise<void> {
  const [width, height] = [chart.width / devicePixelRatio, chart.height / devicePixelRatio];
  const top = MARGIN + LINE * (groups.length > 0 ? 3 : 2) + 4;
  const canvas = h('canvas');
  const context = canvas.getContext('2d')!;
  context.font = font();
  const inner = Math.max(width, context.measureText(document.title).width);
  canvas.width = (inner + 2 * MARGIN) * devicePixelRatio;
  canvas.height = (top + height + MARGIN) * devicePixelRatio;
  context.fillStyle = palette.surface;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(devicePixelRatio, devicePixelRatio);
  context.textBaseline = 'middle';

  const write = (text: string, x: number, line: number, colour: string, face = font()) => {
    context.font = face;
    context.fillStyle = colour;
    context.fillText(text, x, MARGIN + LINE * (line + 0.5));
    return x + context.measureText(text).width;
  };
  write(title, MARGIN, 0, palette.text, font('600', 14));
  write(document.title, MARGIN, 1, palette.muted);
  let x = MARGIN;
  for (const { name, sign } of groups) {
    context.beginPath();
    traceMark(context, sign, x + 4, MARGIN + LINE * 2.5, 4);
    context.fillStyle = colourOf(sign);
    context.fill();
    x = write(name, x + 13, 2, palette.text) + MARGIN;
  }
  context.drawImage(chart, MARGIN + (inner - width) / 2, top, width, height);
  return ask('saveImage', { title, png: canvas.toDataURL('image/png').split(',')[1] });
}
