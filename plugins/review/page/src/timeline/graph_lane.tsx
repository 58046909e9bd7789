import { useComputed } from '@preact/signals';
import type { Value } from '../data.js';
import { say, t } from '../text/language.js';
import { quantity } from '../text/quantity.js';
import { roleText } from '../text/wording.js';
import { colors } from '../ui/theme.js';
import type { Axis } from './axis.js';
import { Lane, type Pen } from './plot.js';
import type { Survey } from './survey.js';

const height = 34;

interface Cell {
  time: number;
  low: number;
  mean: number;
  high: number;
}

function cellsOf({ columns, readings, from, cellMs }: Survey, name: string): Cell[] {
  const column = columns.get(name) ?? [];
  return Array.from({ length: column.length / readings }, (_, cell) => {
    const amounts = column.slice(cell * readings, (cell + 1) * readings);
    return {
      time: from + (cell + 0.5) * cellMs,
      low: Math.min(...amounts),
      mean: amounts.reduce((sum, amount) => sum + amount) / readings,
      high: Math.max(...amounts),
    };
  });
}

/** From an amount to its y. Rain and fog go by their root, or a cloudburst would hide all showers. */
function scaleFor(value: Value, cells: Cell[]): (amount: number) => number {
  const isRooted = value.role === 'builtIn' && ['mm/h', '/km'].includes(value.unit);
  const bent = (amount: number) => (isRooted ? Math.sqrt(Math.max(amount, 0)) : amount);
  let low = bent(Math.min(...cells.map((cell) => cell.low)));
  let high = bent(Math.max(...cells.map((cell) => cell.high)));
  if (value.max - value.min <= 1) [low, high] = [value.min, value.max];
  else if (value.min === 0 && value.unit !== 'hPa') [low, high] = [0, Math.max(high, 1)];
  else if (high - low < 1) [low, high] = [(low + high - 1) / 2, (low + high + 1) / 2];
  return (amount) => height - 3 - ((bent(amount) - low) / (high - low || 1)) * (height - 7);
}

function trace(pen: Pen, points: number[][]): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}

/** With two worlds, the one before is a dashed line. */
export function GraphLane({ axis, value }: { axis: Axis; value: Value }) {
  const { session, surveyor } = axis;
  const { name, tint } = value;
  const reading = useComputed(() =>
    quantity(session, value, session.main.climate.value.values[name]),
  );
  const graphs = useComputed(() => surveyor.surveys.value.map((each) => cellsOf(each, name)));
  const paint = (pen: Pen) => {
    const yOf = scaleFor(value, graphs.value.flat());
    const line = (cells: Cell[], key: keyof Cell) =>
      cells.map((cell) => [axis.xOf(cell.time), yOf(cell[key])]);
    const [after = [], before = []] = graphs.value.toReversed();
    const hasBand = surveyor.surveys.value[0]?.readings > 1;
    const floor = line(after, 'low').map(([x, y]) => [x, hasBand ? y : height]);
    trace(pen, [...line(after, 'high'), ...floor.reverse()]);
    pen.fillStyle = `${tint}${hasBand ? '40' : '24'}`;
    pen.fill();
    pen.lineJoin = 'round';
    trace(pen, line(before, 'mean'));
    pen.strokeStyle = colors.dim;
    pen.setLineDash([3, 3]);
    pen.stroke();
    trace(pen, line(after, 'mean'));
    pen.strokeStyle = tint;
    pen.lineWidth = 1.3;
    pen.setLineDash([]);
    pen.stroke();
  };
  const describe = (time: number) => {
    const texts = surveyor.surveys.value.flatMap(({ from, cellMs }, side) => {
      const cell = graphs.value[side][Math.floor((time - from) / cellMs)];
      if (!cell) return [];
      const [low, high] = [cell.low, cell.high].map((each) => quantity(session, value, each));
      const range = low === high ? low : t('%1 to %2', '%1 至 %2', low, high);
      return [`${roleText(session.worlds[side])} ${range}`.trim()];
    });
    return texts.join('  ');
  };
  return (
    <Lane
      axis={axis}
      name={say(value.label)}
      aside={
        <span class="reading" style={{ color: tint }}>
          {reading}
        </span>
      }
      height={height}
      paint={paint}
      describe={describe}
    />
  );
}
