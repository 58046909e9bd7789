// Ways to move the playhead to something worth seeing.
import { batch, effect } from '@preact/signals';
import { say, t } from '../text/language.js';
import type { PlayedClip } from './clips.js';
import { contrastReader, type Difference, differencesIn } from './differences.js';
import type { Session } from './session.js';
import { inSlices } from './slices.js';

const spellYears = 5;
const differenceYears = 2;
const stretchDays = 8;

export type Direction = 1 | -1;

/** `work` yields the share that it has done. Another search, place or trial ends it. */
function search(session: Session, text: string, work: () => Generator<number | undefined>): void {
  session.search.value?.cancel();
  session.playing.value = false;
  const cancel = () => {
    stop();
    unwatch();
    session.search.value = undefined;
  };
  const stop = inSlices(function* () {
    try {
      for (const share of work()) {
        if (share !== undefined) session.search.value = { text, share, cancel };
        yield;
      }
    } finally {
      cancel();
    }
  });
  const [place, trial] = [session.place.value, session.trial.value];
  const unwatch = effect(() => {
    if (session.place.value !== place || session.trial.value !== trial) cancel();
  });
  session.search.value = { text, share: 0, cancel };
}

export function stepHour(session: Session, direction: Direction): void {
  session.jump(session.time.value + direction * session.calendar.stepMs);
}

export function stepDay(session: Session, direction: Direction): void {
  session.jump(session.calendar.addDays(session.time.value, direction));
}

export function goToSun(session: Session, event: 'sunrise' | 'sunset'): void {
  const { dayMs, yearMs } = session.calendar;
  const sampler = session.main.sampler.value;
  const place = sampler.getPlace(session.place.value);
  const now = session.time.value;
  for (let day = now - dayMs; day < now + yearMs + dayMs; day += dayMs) {
    const time = sampler.getSunDay(day, place)[event];
    if (time !== null && time > now) {
      session.jump(time);
      return;
    }
  }
  session.tell(t('The sun neither rises nor sets here.', '这里没有日出和日落。'));
}

/** To the middle of the next spell, where it is at its strongest. */
export function goToWeather(session: Session, name: string): void {
  const { dayMs, yearMs } = session.calendar;
  const [now, place] = [session.time.value, session.place.value];
  search(session, t('Looking for %1…', '正在查找 %1…', name), function* () {
    const sampler = session.main.sampler.value;
    const stretch = 4 * stretchDays * dayMs;
    for (let from = now; from < now + spellYears * yearMs; from += stretch) {
      // It looks on past the stretch, so as not to cut the spell short.
      const spell = sampler.nextSpell(place, name, from, from + 2 * stretch);
      if (spell.weather >= 0 && spell.start <= from + stretch) {
        session.jump((spell.start + spell.end) / 2);
        session.tell(`${name}: ${session.calendar.spanText(spell.start, spell.end)}`);
        return;
      }
      yield (from - now) / (spellYears * yearMs);
    }
    session.tell(
      t(
        '%1 does not come here in the next %2 years.',
        '今后 %2 年内这里不会出现 %1。',
        name,
        spellYears,
      ),
    );
  });
}

export function goToClip(session: Session, { from, to }: PlayedClip): void {
  batch(() => {
    const shown = session.span.value;
    const length = Math.max(shown.to - shown.from, (to - from) * 1.5);
    session.seek((from + to) / 2);
    session.show(session.time.value - length / 2, length);
  });
}

function differenceText({ what }: Difference): string {
  if (!('onlyIn' in what)) return t('%1 differs here.', '此时%1不同。', say(what.label));
  return what.onlyIn === 'after'
    ? t('The change brings %1 to this moment.', '修改后，此时多了 %1。', what.name)
    : t('The change takes %1 away from this moment.', '修改后，此时少了 %1。', what.name);
}

function noDifferenceText(session: Session): string {
  const { values, read } = contrastReader(session);
  const contrasts = read(session.time.value);
  const lasting = values.filter((_, index) => contrasts[index] >= 1).slice(0, 3);
  const names = lasting.map(({ label }) => say(label)).join(t(', ', '、'));
  return lasting.length > 0
    ? t(
        'Nothing else begins to differ here within %1 years. Differing now: %2.',
        '%1 年内这里没有新的差异。当前不同的有：%2。',
        differenceYears,
        names,
      )
    : t(
        'No difference here within %1 years. Try another place on the map.',
        '%1 年内这里没有差异。请试试地图上的其他地点。',
        differenceYears,
      );
}

export function goToDifference(session: Session, direction: Direction): void {
  const [before, after] = session.worlds.map(({ pack }) => pack.getPackInfo().checksum);
  if (before === after) {
    session.tell(t('Before and after have the very same climate.', '修改前后的气候完全相同。'));
    return;
  }
  const { dayMs, yearMs } = session.calendar;
  const now = session.time.value;
  // Stretches lie on a fixed grid, so that both directions meet the same differences.
  const stretch = stretchDays * dayMs;
  const first = Math.floor((direction > 0 ? now - dayMs : now) / stretch);
  const count = Math.ceil((differenceYears * yearMs) / stretch) + 1;
  search(session, t('Looking for a difference…', '正在查找差异…'), function* () {
    for (let step = 0; step <= count; ++step) {
      const from = (first + step * direction) * stretch;
      const all = yield* differencesIn(session, { from, to: from + stretch });
      const found =
        direction > 0 ? all.find(({ at }) => at > now) : all.findLast(({ at }) => at < now);
      if (found) {
        session.jump(found.at);
        session.tell(differenceText(found));
        return;
      }
      yield step / count;
    }
    session.tell(noDifferenceText(session));
  });
}
