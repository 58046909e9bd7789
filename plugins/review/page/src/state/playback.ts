import { batch, effect } from '@preact/signals';
import type { Session } from './session.js';

/** A tab that was hidden goes on from where it was. */
const longestFrameMs = 1000;

/** Moves the playhead while the session plays, and turns the timeline's page at its end. */
export function keepPlaying(session: Session): void {
  effect(() => {
    if (!session.playing.value) return;
    let before = performance.now();
    let fraction = 0;
    const step = () => {
      const now = performance.now();
      const ms = Math.min(now - before, longestFrameMs) * session.pace.value + fraction;
      before = now;
      fraction = ms % 1;
      frame = requestAnimationFrame(step);
      batch(() => advance(session, ms - fraction));
    };
    let frame = requestAnimationFrame(step);
    return () => cancelAnimationFrame(frame);
  });
}

function advance(session: Session, ms: number): void {
  const { from, to } = session.span.value;
  const before = session.time.value;
  session.seek(before + ms);
  const now = session.time.value;
  if (before >= from && before <= to && now > to) session.show(now - (to - from) / 20, to - from);
  if (now === session.calendar.last) session.playing.value = false;
}
