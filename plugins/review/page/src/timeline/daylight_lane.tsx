import { useComputed } from '@preact/signals';
import type { Session } from '../state/session.js';
import { t } from '../text/language.js';
import type { Axis } from './axis.js';
import { Lane, type Pen } from './plot.js';
import { type Survey, sunColumn } from './survey.js';

const height = 20;

/** The sky's colour by the sun's elevation, as the editor's timeline has it. */
const skyStops = [
  [-18, 0x0d1224],
  [-7, 0x262c57],
  [-1, 0x96596b],
  [3, 0xd9a066],
  [12, 0x6c9bc4],
  [45, 0x7fb4e0],
];

function skyColor(elevation: number): number[] {
  const above = skyStops.findIndex(([from]) => from >= elevation);
  const next = above < 0 ? skyStops.length - 1 : Math.max(above, 1);
  const [[low, lowColor], [high, highColor]] = skyStops.slice(next - 1);
  const share = Math.min(Math.max((elevation - low) / (high - low), 0), 1);
  const channel = (shift: number) =>
    ((lowColor >> shift) & 255) * (1 - share) + ((highColor >> shift) & 255) * share;
  return [channel(16), channel(8), channel(0), 255];
}

/** A pixel for each cell. Cells of whole days are columns, whose hours run from top to bottom. */
function pictureOf({ columns, readings }: Survey): HTMLCanvasElement {
  const elevations = columns.get(sunColumn)!;
  const image = new ImageData(elevations.length / readings, readings);
  elevations.forEach((elevation, index) => {
    const pixel = (index % readings) * image.width + Math.floor(index / readings);
    image.data.set(skyColor(elevation), 4 * pixel);
  });
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: image.width, height: image.height });
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  return canvas;
}

function sunText({ main, place, calendar }: Session, time: number): string {
  const sampler = main.sampler.value;
  const { state, sunrise, sunset } = sampler.getSunDay(time, sampler.getPlace(place.value));
  if (state === 'polarDay') return t('Polar day', '极昼');
  if (state === 'polarNight') return t('Polar night', '极夜');
  const nearestMinute = (end: number): string => calendar.clockText(end + 30_000, false);
  return [sunrise, sunset].map((end) => (end === null ? '' : nearestMinute(end))).join(' – ');
}

export function DaylightLane({ axis }: { axis: Axis }) {
  const { session, surveyor } = axis;
  const today = useComputed(() => sunText(session, session.time.value));
  const drawn = useComputed(() => {
    const survey = surveyor.surveys.value.at(-1);
    return survey && { survey, picture: pictureOf(survey) };
  });
  const paint = (pen: Pen) => {
    if (!drawn.value) return;
    const { survey, picture } = drawn.value;
    const left = axis.xOf(survey.from);
    pen.drawImage(picture, left, 1, axis.xOf(survey.to) - left, height - 2);
  };
  const describe = (time: number) =>
    `${session.calendar.dateText(time)}  ${sunText(session, Math.round(time))}`;
  return (
    <Lane
      axis={axis}
      name={t('Daylight', '昼夜')}
      aside={<span class="reading">{today}</span>}
      height={height}
      paint={paint}
      describe={describe}
    />
  );
}
