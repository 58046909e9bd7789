import { batch, useComputed } from '@preact/signals';
import next from 'editor/timeline/icons/hour-next.svg';
import previous from 'editor/timeline/icons/hour-previous.svg';
import { useCallback } from 'preact/hooks';
import { msOfDay } from '../state/calendar.js';
import type { Session } from '../state/session.js';
import { t } from '../text/language.js';
import { IconButton } from '../ui/icon.js';
import { colors } from '../ui/theme.js';
import type { Axis } from './axis.js';
import { fitted, type Pen, Plot } from './plot.js';
import { ticksIn } from './ticks.js';

const yearHeight = 22;
const rulerHeight = 26;

/** Takes the view along, so that the playhead stays where it is on the screen. */
function carry(session: Session, time: number): void {
  batch(() => {
    const { from, to } = session.span.value;
    const before = session.time.value;
    session.seek(time);
    session.show(from + session.time.value - before, to - from);
    session.jump(time);
  });
}

/** The playhead's whole year. A drag changes the date, and keeps the time of day. */
export function YearRow({ axis }: { axis: Axis }) {
  const { session } = axis;
  const { calendar } = session;
  const year = useComputed(() => calendar.date(session.time.value).year).value;
  const [from, to] = [year, year + 1].map((each) => calendar.monthStart(each, 1));
  const paint = (pen: Pen) => {
    const xOf = (time: number) => ((time - from) / (to - from)) * axis.width.value;
    const span = session.span.value;
    pen.fillStyle = colors.selected;
    pen.fillRect(xOf(span.from), 0, Math.max(xOf(span.to) - xOf(span.from), 3), yearHeight);
    pen.textAlign = 'center';
    const isCramped = axis.width.value / calendar.monthCount < 34;
    for (let month = 1; month <= calendar.monthCount; ++month) {
      const [left, right] = [month, month + 1].map((each) => xOf(calendar.monthStart(year, each)));
      pen.fillStyle = colors.border;
      if (month > 1) pen.fillRect(Math.round(left), 5, 1, yearHeight - 10);
      const name = calendar.monthText(month);
      const initial = /^\d+|^./u.exec(name)?.[0] ?? '';
      pen.fillStyle = colors.dim;
      pen.fillText(
        (!isCramped && fitted(pen, name, right - left - 6)) || initial,
        (left + right) / 2,
        11.5,
      );
    }
    pen.fillStyle = colors.playhead;
    pen.fillRect(xOf(session.time.value) - 1, 0, 2, yearHeight);
  };
  const drag = (event: PointerEvent) => {
    const strip = event.currentTarget as Element;
    if (event.type === 'pointerdown' && event.button === 0)
      strip.setPointerCapture(event.pointerId);
    if (!strip.hasPointerCapture(event.pointerId)) return;
    const share = (event.clientX - strip.getBoundingClientRect().left) / axis.width.value;
    const day = calendar.date(from + Math.min(Math.max(share, 0), 1) * (to - from - 1));
    carry(session, calendar.at(day, msOfDay(calendar.date(session.time.value))));
  };
  const turn = (years: number) => () =>
    carry(session, calendar.inYear(session.time.value, year + years));
  return (
    <div class="lane year-row">
      <div class="lane-head">
        <IconButton icon={previous} label={t('A year back', '后退一年')} onClick={turn(-1)} />
        <span>{year}</span>
        <IconButton icon={next} label={t('A year on', '前进一年')} onClick={turn(1)} />
      </div>
      <div class="plot year" onPointerDown={drag} onPointerMove={drag}>
        <Plot axis={axis} height={yearHeight} paint={paint} />
      </div>
    </div>
  );
}

function onRulerKey({ session, ticks }: Axis, event: KeyboardEvent): void {
  const { calendar, time, span } = session;
  const length = span.value.to - span.value.from;
  const [first, second] = ticks.value;
  const tickMs = second ? second.time - first.time : length / 4;
  const days = Math.round(tickMs / 4 / calendar.dayMs);
  const stepped = (way: number) =>
    days > 0 ? calendar.addDays(time.value, way * days) : time.value + (way * tickMs) / 12;
  const moves: Record<string, () => number> = {
    ArrowLeft: () => stepped(-1),
    ArrowDown: () => stepped(-1),
    ArrowRight: () => stepped(1),
    ArrowUp: () => stepped(1),
    PageDown: () => time.value - length,
    PageUp: () => time.value + length,
    Home: () => span.value.from,
    End: () => span.value.to,
  };
  if (!Object.hasOwn(moves, event.key) || event.altKey) return;
  event.preventDefault();
  session.jump(moves[event.key]());
}

export function Ruler({ axis }: { axis: Axis }) {
  const { time, span, calendar } = axis.session;
  const paint = useCallback(
    (pen: Pen) => {
      pen.fillStyle = colors.border;
      for (const fine of ticksIn(calendar, span.value, 9 * axis.msPerPixel)) {
        pen.fillRect(Math.round(axis.xOf(fine.time)), rulerHeight - 4, 1, 4);
      }
      for (const tick of axis.ticks.value) {
        const x = Math.round(axis.xOf(tick.time));
        pen.fillStyle = tick.major ? colors.dim : `${colors.dim}80`;
        pen.fillRect(x, tick.major ? 6 : 14, 1, rulerHeight);
        pen.fillStyle = tick.major ? colors.text : colors.dim;
        if (x > -5) pen.fillText(tick.text, x + 5, 14);
      }
    },
    [axis, calendar, span],
  );
  return (
    <div
      class="plot ruler"
      role="slider"
      tabIndex={0}
      aria-label={t('Playhead', '播放头')}
      aria-valuemin={Math.floor(Math.min(span.value.from, time.value))}
      aria-valuemax={Math.ceil(Math.max(span.value.to, time.value))}
      aria-valuenow={time.value}
      aria-valuetext={calendar.text(time.value)}
      onKeyDown={(event) => onRulerKey(axis, event)}
    >
      <Plot axis={axis} height={rulerHeight} paint={paint} />
    </div>
  );
}

export function Playhead({ axis }: { axis: Axis }) {
  const x = axis.xOf(axis.session.time.value);
  const isInView = x >= -0.5 && x <= axis.width.value + 0.5;
  return <div class="playhead" hidden={!isInView} style={{ translate: `${x}px` }} />;
}
