import { useComputed } from '@preact/signals';
import { weatherDifferences } from '../state/differences.js';
import { t } from '../text/language.js';
import { roleText } from '../text/wording.js';
import { colors } from '../ui/theme.js';
import type { Axis } from './axis.js';
import { barAt, Lane, type Pen, paintBar } from './plot.js';

/** With two worlds, the one before lies above the one after. */
function LayerLane({ axis, layer }: { axis: Axis; layer: string }) {
  const { worlds, calendar } = axis.session;
  const rowHeight = worlds.length === 1 ? 19 : 15;
  const rows = useComputed(() =>
    axis.surveyor.surveys.value.map(({ spells }, side) => {
      const weathers = worlds[side].data.weathers.filter((weather) => weather.layer === layer);
      const colorOf = new Map(weathers.map(({ name, color }) => [name, color]));
      return spells
        .filter(({ name }) => colorOf.has(name))
        .map(({ name, from, to }) => ({ from, to, text: name, color: colorOf.get(name)! }));
    }),
  );
  const paint = (pen: Pen) =>
    rows.value.forEach((bars, side) => {
      const [top, height] = worlds.length === 1 ? [2, 15] : [1.5 + side * 14, 13];
      for (const bar of bars) paintBar(pen, axis, bar, top, height);
    });
  const describe = (time: number, y: number) => {
    const side = Math.min(Math.floor(y / rowHeight), worlds.length - 1);
    const bar = barAt(axis, rows.value[side] ?? [], time);
    return (
      bar && `${roleText(worlds[side])} ${bar.text}  ${calendar.spanText(bar.from, bar.to)}`.trim()
    );
  };
  const sides = worlds.length > 1 && (
    <span class="sides">
      {worlds.map((world) => (
        <span key={world.role}>{roleText(world)}</span>
      ))}
    </span>
  );
  return (
    <Lane
      axis={axis}
      name={layer}
      aside={sides}
      height={rowHeight * worlds.length}
      paint={paint}
      describe={describe}
    />
  );
}

export function WeatherLanes({ axis }: { axis: Axis }) {
  const weathers = axis.session.worlds.toReversed().flatMap(({ data }) => data.weathers);
  const layers = [...new Set(weathers.map(({ layer }) => layer))];
  return layers.map((layer) => <LayerLane key={layer} axis={axis} layer={layer} />);
}

/** Where a weather is on in one world alone. */
export function DifferenceLane({ axis }: { axis: Axis }) {
  const bars = useComputed(() => {
    const [before, after] = axis.surveyor.surveys.value;
    const differences = after ? weatherDifferences(before.spells, after.spells) : [];
    return differences.map(({ name, from, to, onlyIn }) => ({
      from,
      to,
      text: `${onlyIn === 'after' ? '+' : '−'} ${name}`,
      color: onlyIn === 'after' ? colors.good : colors.error,
    }));
  });
  const paint = (pen: Pen) => {
    for (const bar of bars.value) paintBar(pen, axis, bar, 2, 15);
  };
  const describe = (time: number) => {
    const bar = barAt(axis, bars.value, time);
    return bar && `${bar.text}  ${axis.session.calendar.spanText(bar.from, bar.to)}`;
  };
  const name = t('New and gone', '新增与消失');
  return <Lane axis={axis} name={name} height={19} paint={paint} describe={describe} />;
}
