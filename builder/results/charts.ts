// The charts, as SVG that carries its own styles, so that a saved one looks the same.
import * as Plot from '@observablehq/plot';
import type { Comparison, Histogram } from './summary.ts';

const WIDTH = 560;
const FONT = 'Inter, system-ui, sans-serif';
/** Each stands out from both a light and a dark page. */
const [FORWARD, BACKWARD] = ['#3b7fc4', '#c9622f'];
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

const frame = { width: WIDTH, marginBottom: 66, style: { fontSize: '21px', fontFamily: FONT } };
const axis = {
  labelOffset: 58,
  labelAnchor: 'center',
  labelArrow: 'none',
  tickFormat: 'd',
  tickSize: 0,
} as const;

export function histogram({ bars, spans, tallest, unit, isBackward }: Histogram) {
  const place = { x: 'span', y: 'students' };
  return Plot.plot({
    ...frame,
    height: 290,
    marginTop: 30,
    x: { ...axis, domain: spans, label: `Span (${unit})`, padding: 0.08 },
    y: { axis: null, domain: [0, tallest] },
    marks: [
      Plot.barY(bars, { ...place, fill: isBackward ? BACKWARD : FORWARD }),
      Plot.text(bars, { ...place, text: 'students', filter: 'students', dy: -14, fontWeight: 700 }),
      Plot.ruleY([0]),
    ],
  });
}

/** Spans are whole numbers, so students who share a point are spread round it in a spiral. */
function spread(points: Comparison['points']) {
  const crowds = new Map<string, number>();
  const ranked = points.map((point) => {
    const key = `${point.forward} ${point.backward}`;
    const rank = crowds.get(key) ?? 0;
    crowds.set(key, rank + 1);
    return { ...point, rank };
  });
  const step = 0.42 / Math.sqrt(Math.max(4, ...crowds.values()));
  const distanceOf = (rank: number) => rank && Math.sqrt(rank + 0.6);
  const dots = ranked.map(({ forward, backward, rank }) => ({
    x: forward + step * distanceOf(rank) * Math.cos(rank * GOLDEN_ANGLE),
    y: backward + step * distanceOf(rank) * Math.sin(rank * GOLDEN_ANGLE),
  }));
  return { dots, step };
}

export function scatter({ points, spans, unit }: Comparison) {
  const domain = [spans[0]! - 0.5, spans.at(-1)! + 0.5];
  const scale = { ...axis, domain, ticks: spans, grid: true };
  const { dots, step } = spread(points);
  const side = 440;
  return Plot.plot({
    ...frame,
    height: side + frame.marginBottom + 10,
    marginTop: 10,
    marginLeft: 72,
    marginRight: WIDTH - side - 72,
    x: { ...scale, label: `Forward span (${unit})` },
    y: { ...scale, label: `Backward span (${unit})` },
    marks: [
      Plot.line(domain, { x: (span) => span, y: (span) => span, strokeDasharray: '6 6' }),
      Plot.dot(dots, { x: 'x', y: 'y', fill: FORWARD, r: (0.62 * step * side) / spans.length }),
    ],
  });
}

/** A chart under its title and figures, dark on white, as a PNG for a slide. */
export async function pictureOf(chart: Element, { title, figures }: Histogram | Comparison) {
  const [scale, margin, header] = [3, 24, 70];
  const image = new Image();
  const svg = new XMLSerializer().serializeToString(chart);
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();

  const canvas = document.createElement('canvas');
  canvas.width = scale * (image.width + 2 * margin);
  canvas.height = scale * (image.height + 2 * margin + header);
  const pen = canvas.getContext('2d')!;
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(scale, scale);
  pen.translate(margin, margin);
  pen.fillStyle = 'black';
  pen.font = `700 24px ${FONT}`;
  pen.fillText(title, 0, 22, WIDTH);
  pen.font = `17px ${FONT}`;
  pen.fillText(figures.map((figure) => figure.join(' ')).join('  ·  '), 0, 52, WIDTH);
  pen.drawImage(image, 0, header);
  return new Promise<Blob>((resolve) => canvas.toBlob((blob) => resolve(blob!)));
}
