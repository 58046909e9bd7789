// When the clips of a timeline on the calendar play.
import type { Clip, Timeline } from '../data.js';
import type { Calendar } from './calendar.js';

export interface PlayedClip {
  clip: Clip;
  from: number;
  to: number;
}

/** More than a timeline has pixels for. */
const mostClips = 20_000;

/** The start of one run, counted from 0. */
function runStart({ start = 0, everyMs = 0, yearly }: Timeline, calendar: Calendar, run: number) {
  return yearly ? calendar.inYear(start, calendar.date(start).year + run) : start + run * everyMs;
}

/** The last run that starts by then, or else the first. */
function runAt(timeline: Timeline, calendar: Calendar, time: number): number {
  const { start = 0, everyMs, yearly } = timeline;
  if (time <= start) return 0;
  if (!yearly) return everyMs ? Math.floor((time - start) / everyMs) : 0;
  const run = calendar.date(time).year - calendar.date(start).year;
  return runStart(timeline, calendar, run) > time ? run - 1 : run;
}

export function clipsIn(
  timeline: Timeline,
  calendar: Calendar,
  from: number,
  to: number,
): PlayedClip[] {
  if (timeline.start === undefined) return [];
  const length = timeline.clips.reduce((most, clip) => Math.max(most, clip.at + clip.length), 0);
  const first = runAt(timeline, calendar, from - length);
  const last = runAt(timeline, calendar, to);
  const stride = Math.max(Math.ceil(((last - first) * timeline.clips.length) / mostClips), 1);
  const found: PlayedClip[] = [];
  for (let run = first; run <= last; run += stride) {
    const start = runStart(timeline, calendar, run);
    for (const clip of timeline.clips) {
      const played = { clip, from: start + clip.at, to: start + clip.at + clip.length };
      if (played.to > from && played.from < to) found.push(played);
    }
  }
  return found;
}

/** The clip that starts nearest to a moment. */
export function nearestClip(
  timeline: Timeline,
  calendar: Calendar,
  time: number,
): PlayedClip | undefined {
  if (timeline.start === undefined) return undefined;
  const run = runAt(timeline, calendar, time);
  let nearest: PlayedClip | undefined;
  for (const start of [run, run + 1].map((each) => runStart(timeline, calendar, each))) {
    for (const clip of timeline.clips) {
      const from = start + clip.at;
      if (!nearest || Math.abs(from - time) < Math.abs(nearest.from - time)) {
        nearest = { clip, from, to: from + clip.length };
      }
    }
  }
  return nearest;
}
