import flag from 'editor/timeline/icons/marker-flag.svg';
import { t } from '../text/language.js';
import { Icon } from '../ui/icon.js';
import note from '../ui/icons/note.svg';
import type { Axis } from './axis.js';

/** Nearer flags than this would hide each other, so the first stands for them all. */
const leastPixels = 24;
const mostPixels = 240;

/** The designer's markers and the reviewers' notes. */
export function Flags({ axis }: { axis: Axis }) {
  const { session } = axis;
  const markers = session.main.data.markers.map(({ time, text }, index) => ({
    key: String(index),
    kind: 'marker',
    time,
    text,
    go: () => session.jump(time),
  }));
  const notes = session.notebook.all.value.map((each) => ({
    key: each.id,
    kind: each.resolved ? 'resolved' : 'noted',
    time: each.time,
    text: each.text,
    go: () => session.goToNote(each),
  }));
  const width = axis.width.value;
  const inView = [...markers, ...notes]
    .map((each) => ({ ...each, x: axis.xOf(each.time), more: 0 }))
    .filter(({ x }) => x >= 0 && x <= width)
    .sort((a, b) => a.x - b.x);
  const shown: typeof inView = [];
  for (const each of inView) {
    const last = shown.at(-1);
    if (last && each.x - last.x < leastPixels) ++last.more;
    else shown.push(each);
  }
  return (
    <div class="plot flags">
      {shown.map(({ key, kind, time, text, go, x, more }, index) => {
        const room = Math.min((shown[index + 1]?.x ?? Infinity) - x - 1, mostPixels);
        const label = `${session.calendar.text(time)}: ${text}`;
        return (
          <button
            key={key}
            type="button"
            class={`flag ${kind}`}
            style={{ left: `${x}px`, maxWidth: `${room}px` }}
            title={more > 0 ? t('%1, and %2 more', '%1，另有 %2 条', label, more) : label}
            aria-label={label}
            onClick={go}
          >
            <Icon svg={kind === 'marker' ? flag : note} />
            {more > 0 && <b>+{more}</b>}
            <span>{text}</span>
          </button>
        );
      })}
    </div>
  );
}
