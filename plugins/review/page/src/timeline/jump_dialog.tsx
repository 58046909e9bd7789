import { useSignal } from '@preact/signals';
import clip from 'editor/theme/icons/timeline.svg';
import flag from 'editor/timeline/icons/marker-flag.svg';
import sunrise from 'editor/timeline/icons/sunrise.svg';
import sunset from 'editor/timeline/icons/sunset.svg';
import { type Calendar, hourMs, minuteMs } from '../state/calendar.js';
import { nearestClip } from '../state/clips.js';
import { goToClip, goToSun, goToWeather } from '../state/jumps.js';
import type { Session } from '../state/session.js';
import { t } from '../text/language.js';
import { Dialog } from '../ui/dialog.js';
import { Icon } from '../ui/icon.js';

/** The nearest to the playhead are listed. */
const mostListed = 60;

type Props = { session: Session; onClose: () => void };

/** The moment, or what is wrong with the fields. */
function momentOf(calendar: Calendar, fields: FormData): number | string {
  const [year, month, day] = ['year', 'month', 'day'].map((name) => Number(fields.get(name)));
  const [first, last] = [calendar.first, calendar.last].map((end) => calendar.date(end).year);
  if (!Number.isInteger(year) || year <= first || year >= last) {
    return t('Give a year from %1 to %2.', '年份应在 %1 至 %2 之间。', first + 1, last - 1);
  }
  const days = calendar.daysIn(year, month);
  if (!Number.isInteger(day) || day < 1 || day > days) {
    return t('Give a day from 1 to %1.', '日期应在 1 至 %1 之间。', days);
  }
  const clock = /^(\d+)(?:[:：.]([0-5]\d))?(?:[:：]([0-5]\d))?$/.exec(
    String(fields.get('clock')).trim(),
  );
  const [hour, minute, second] = [1, 2, 3].map((part) => Number(clock?.[part] ?? 0));
  const ms = hour * hourMs + minute * minuteMs + second * 1000;
  if (!clock || ms >= calendar.dayMs) {
    const midday = calendar.clockText(
      calendar.at({ year, month, day }, Math.floor(calendar.dayMs / 2)),
    );
    return t('Give a time of day, such as %1.', '请输入一天中的时刻，例如 %1。', midday);
  }
  return calendar.at({ year, month, day }, ms);
}

function DateForm({ session, onClose }: Props) {
  const { calendar } = session;
  const now = session.time.peek();
  const { year, month, day } = calendar.date(now);
  const fault = useSignal('');
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const moment = momentOf(calendar, new FormData(event.currentTarget as HTMLFormElement));
    if (typeof moment === 'string') {
      fault.value = moment;
    } else {
      onClose();
      session.jump(moment);
    }
  };
  const months = Array.from({ length: calendar.monthCount }, (_, index) => index + 1);
  return (
    <form class="date-form" noValidate onSubmit={submit}>
      <label>
        {t('Day', '日')}
        <input name="day" type="number" defaultValue={String(day)} />
      </label>
      <label>
        {t('Month', '月')}
        <select name="month">
          {months.map((each) => (
            <option key={each} value={each} selected={each === month}>
              {calendar.monthText(each)}
            </option>
          ))}
        </select>
      </label>
      <label>
        {t('Year', '年')}
        <input name="year" type="number" defaultValue={String(year)} />
      </label>
      <label>
        {t('Time', '时刻')}
        <input name="clock" autocomplete="off" defaultValue={calendar.clockText(now)} />
      </label>
      <button type="submit" class="button primary">
        {t('Go', '前往')}
      </button>
      <p class="fault" role="alert">
        {fault}
      </p>
    </form>
  );
}

function eventsOf(session: Session) {
  const now = session.time.peek();
  const { markers, timelines } = session.main.data;
  const marked = markers.map(({ time, text }) => ({
    time,
    text,
    icon: flag,
    go: () => session.jump(time),
  }));
  const played = timelines.flatMap((timeline) => {
    const nearest = nearestClip(timeline, session.calendar, now);
    const go = () => goToClip(session, nearest!);
    return nearest ? [{ time: nearest.from, text: timeline.name, icon: clip, go }] : [];
  });
  return [...marked, ...played]
    .sort((a, b) => Math.abs(a.time - now) - Math.abs(b.time - now))
    .slice(0, mostListed)
    .sort((a, b) => a.time - b.time);
}

export function JumpDialog({ session, onClose }: Props) {
  const closing = (go: () => void) => () => {
    onClose();
    session.playing.value = false;
    go();
  };
  const events = eventsOf(session);
  return (
    <Dialog title={t('Jump to', '跳转到')} onClose={onClose}>
      <DateForm session={session} onClose={onClose} />
      <h3>{t('The next one at this place', '此地的下一次')}</h3>
      <div class="chips">
        <button type="button" class="chip" onClick={closing(() => goToSun(session, 'sunrise'))}>
          <Icon svg={sunrise} />
          {t('Sunrise', '日出')}
        </button>
        <button type="button" class="chip" onClick={closing(() => goToSun(session, 'sunset'))}>
          <Icon svg={sunset} />
          {t('Sunset', '日落')}
        </button>
        {session.main.data.weathers.map(({ name, color }) => (
          <button
            key={name}
            type="button"
            class="chip"
            onClick={closing(() => goToWeather(session, name))}
          >
            <span class="dot" style={{ background: color }} />
            {name}
          </button>
        ))}
      </div>
      {events.length > 0 && <h3>{t("On the designer's calendar", '设计师的日历')}</h3>}
      <div class="events">
        {events.map(({ time, text, icon, go }) => (
          <button key={`${time} ${text}`} type="button" onClick={closing(go)}>
            <Icon svg={icon} />
            <span>{text}</span>
            <time>{session.calendar.text(time)}</time>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
