import { useComputed } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Clip, Timeline } from '../data.js';
import { clipsIn, nearestClip } from '../state/clips.js';
import { goToClip } from '../state/jumps.js';
import { say } from '../text/language.js';
import { roleText } from '../text/wording.js';
import { colors } from '../ui/theme.js';
import type { Axis } from './axis.js';
import { barAt, Lane, type Pen, paintBar } from './plot.js';

const rowHeight = 18;
const mostRows = 3;
/** With more timelines than this, only those that play in view have a lane. */
const fewTimelines = 6;
const mostLanes = 24;

/** Clips that overlap lie one below the other, as far as there are rows. */
function rowsOf(clips: readonly Clip[]): Map<Clip, number> {
  const ends: number[] = [];
  const rows = new Map<Clip, number>();
  for (const clip of clips.toSorted((a, b) => a.at - b.at)) {
    const free = ends.findIndex((end) => end <= clip.at);
    const row = free >= 0 ? free : Math.min(ends.length, mostRows - 1);
    ends[row] = Math.max(ends[row] ?? 0, clip.at + clip.length);
    rows.set(clip, row);
  }
  return rows;
}

/** Darkens the corner that a fade takes away. */
function paintFade(pen: Pen, axis: Axis, end: number, full: number, top: number): void {
  pen.beginPath();
  pen.lineTo(axis.xOf(end), top + rowHeight - 2);
  pen.lineTo(axis.xOf(end), top);
  pen.lineTo(axis.xOf(full), top);
  pen.fillStyle = `${colors.canvas}40`;
  pen.fill();
}

function ClipLane({ axis, timeline, name }: { axis: Axis; timeline: Timeline; name: string }) {
  const { session } = axis;
  const { calendar } = session;
  const { from, to } = session.span.value;
  const rows = useMemo(() => rowsOf(timeline.clips), [timeline]);
  const rowCount = Math.max(1, new Set(rows.values()).size);
  const bars = clipsIn(timeline, calendar, from, to).map((played) => ({
    ...played,
    color: played.clip.color,
    text: say(played.clip.label),
    top: 3 + rows.get(played.clip)! * rowHeight,
  }));
  const paint = (pen: Pen) => {
    for (const bar of bars) {
      paintBar(pen, axis, bar, bar.top, rowHeight - 2);
      paintFade(pen, axis, bar.from, bar.from + bar.clip.fadeIn, bar.top);
      paintFade(pen, axis, bar.to, bar.to - bar.clip.fadeOut, bar.top);
    }
  };
  const describe = (time: number, y: number) => {
    const bar = barAt(
      axis,
      bars.filter(({ top }) => y >= top && y < top + rowHeight),
      time,
    );
    return bar && `${bar.text}  ${calendar.spanText(bar.from, bar.to)}`;
  };
  const nearest = bars.length === 0 ? nearestClip(timeline, calendar, (from + to) / 2) : undefined;
  const isLater = nearest !== undefined && nearest.from > from;
  return (
    <Lane
      axis={axis}
      name={name}
      aside={<span class="edge" style={{ background: timeline.color }} />}
      height={(bars.length > 0 ? rowCount * rowHeight : 20) + 4}
      paint={paint}
      describe={describe}
    >
      {nearest && (
        <button
          type="button"
          class={`nearest ${isLater ? 'later' : 'earlier'}`}
          style={{ color: timeline.color }}
          aria-label={`${name}: ${calendar.dateText(nearest.from)}`}
          onClick={() => goToClip(session, nearest)}
        >
          {calendar.dateText(nearest.from)}
        </button>
      )}
    </Lane>
  );
}

/** A timeline that is the same in both worlds has one lane. */
function datedTimelines({ session }: Axis) {
  const marks = session.worlds.map(({ data }) =>
    data.timelines.map((each) => JSON.stringify(each)),
  );
  const [inBefore, inAfter] = [new Set(marks[0]), new Set(marks.at(-1))];
  return session.worlds.flatMap((world, side) =>
    world.data.timelines.flatMap((timeline, index) => {
      const isShared = inBefore.has(marks[side][index]) && inAfter.has(marks[side][index]);
      if (timeline.start === undefined || (isShared && world.role === 'before')) return [];
      return [{ timeline, key: `${side} ${index}`, only: isShared ? undefined : world }];
    }),
  );
}

export function ClipLanes({ axis }: { axis: Axis }) {
  const { span, calendar } = axis.session;
  const dated = useMemo(() => datedTimelines(axis), [axis]);
  const shown = useComputed(() => {
    if (dated.length <= fewTimelines) return dated;
    const { from, to } = span.value;
    return dated.filter(({ timeline }) => clipsIn(timeline, calendar, from, to).length > 0);
  });
  return shown.value.slice(0, mostLanes).map(({ timeline, key, only }) => {
    const name = only ? `${roleText(only)}: ${timeline.name}` : timeline.name;
    return <ClipLane key={key} axis={axis} timeline={timeline} name={name} />;
  });
}
