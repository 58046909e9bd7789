import { useComputed } from '@preact/signals';
import add from 'editor/theme/icons/add.svg';
import minus from 'editor/theme/icons/mixed.svg';
import search from 'editor/theme/icons/search.svg';
import dayNext from 'editor/timeline/icons/day-next.svg';
import dayPrevious from 'editor/timeline/icons/day-previous.svg';
import hourNext from 'editor/timeline/icons/hour-next.svg';
import hourPrevious from 'editor/timeline/icons/hour-previous.svg';
import pause from 'editor/timeline/icons/transport-pause.svg';
import play from 'editor/timeline/icons/transport-play.svg';
import { hourMs } from '../state/calendar.js';
import { goToDifference, stepDay, stepHour } from '../state/jumps.js';
import type { Session } from '../state/session.js';
import { t } from '../text/language.js';
import { paceText } from '../text/wording.js';
import { Icon, IconButton } from '../ui/icon.js';
import { isPhone } from '../ui/screen.js';

type Props = { session: Session };

export function ZoomButtons({ session }: Props) {
  return (
    <>
      <IconButton
        icon={minus}
        label={t('Zoom out', '缩小')}
        shortcut="-"
        onClick={() => session.zoom(2)}
      />
      <IconButton
        icon={add}
        label={t('Zoom in', '放大')}
        shortcut="+"
        onClick={() => session.zoom(0.5)}
      />
    </>
  );
}

function SpanButtons({ session }: Props) {
  const { dayMs, yearMs, monthCount, stepMs } = session.calendar;
  const shown = useComputed(() => session.span.value.to - session.span.value.from).value;
  const spans: [string, number][] = [
    [t('Hour', '小时'), stepMs === hourMs ? hourMs : 0],
    [t('Day', '日'), dayMs],
    [t('Week', '周'), 7 * dayMs < yearMs / monthCount ? 7 * dayMs : 0],
    [t('Month', '月'), monthCount > 1 ? yearMs / monthCount : 0],
    [t('Year', '年'), yearMs],
  ];
  return (
    <fieldset class="segments spans" aria-label={t('Time in view', '显示的时长')}>
      {spans
        .filter(([, length]) => length > 0)
        .map(([label, length]) => (
          <button
            key={label}
            type="button"
            aria-pressed={Math.abs(shown / length - 1) < 0.01}
            onClick={() => session.zoom(length / shown)}
          >
            {label}
          </button>
        ))}
    </fieldset>
  );
}

function PaceChoice({ session }: Props) {
  const day = session.calendar.dayMs / 1000;
  const usual = session.main.pack.getPackInfo().pace;
  const byClock = [1, 10, 60, 600, 3600, 6 * 3600].filter((pace) => pace < day);
  const paces = [...new Set([...byClock, day, 7 * day, usual, session.pace.value])];
  return (
    <select
      class="pace"
      aria-label={t('Speed', '速度')}
      title={t('How fast the time plays', '时间的播放速度')}
      value={session.pace.value}
      onChange={({ currentTarget }) => {
        session.pace.value = Number(currentTarget.value);
      }}
    >
      {paces
        .filter((pace) => pace > 0)
        .sort((a, b) => a - b)
        .map((pace) => (
          <option key={pace} value={pace}>
            {paceText(session, pace)}
            {pace === usual && !isPhone.value && t(' (game)', '（游戏）')}
          </option>
        ))}
    </select>
  );
}

function DifferenceButtons({ session }: Props) {
  return (
    <div class="differences">
      <IconButton
        icon={hourPrevious}
        class="button"
        label={t('Previous difference', '上一处差异')}
        shortcut="Shift+N"
        onClick={() => goToDifference(session, -1)}
      />
      <button
        type="button"
        class="button primary"
        title="N"
        onClick={() => goToDifference(session, 1)}
      >
        {t('Next difference', '下一处差异')}
        <Icon svg={hourNext} />
      </button>
    </div>
  );
}

export function Transport({ session }: Props) {
  const { playing, calendar } = session;
  const isHour = calendar.stepMs === hourMs;
  const moment = useComputed(() => {
    const { from, to } = session.span.value;
    return calendar.text(session.time.value, to - from < hourMs || undefined);
  });
  const jumpText = t('Jump to…', '跳转到…');
  const jump = () => {
    session.dialog.value = 'jump';
  };
  return (
    <div class="transport">
      <div class="steps">
        <IconButton
          icon={dayPrevious}
          class="day-step"
          label={t('A day back', '后退一天')}
          shortcut="["
          onClick={() => stepDay(session, -1)}
        />
        <IconButton
          icon={hourPrevious}
          label={isHour ? t('An hour back', '后退一小时') : t('A step back', '后退一步')}
          shortcut=","
          onClick={() => stepHour(session, -1)}
        />
        <IconButton
          icon={playing.value ? pause : play}
          class="play"
          label={playing.value ? t('Pause', '暂停') : t('Play', '播放')}
          shortcut={t('Space', '空格')}
          onClick={() => {
            playing.value = !playing.value;
          }}
        />
        <IconButton
          icon={hourNext}
          label={isHour ? t('An hour on', '前进一小时') : t('A step on', '前进一步')}
          shortcut="."
          onClick={() => stepHour(session, 1)}
        />
        <IconButton
          icon={dayNext}
          class="day-step"
          label={t('A day on', '前进一天')}
          shortcut="]"
          onClick={() => stepDay(session, 1)}
        />
      </div>
      <PaceChoice session={session} />
      <button type="button" class="moment" title={t('Go to a date', '前往某个日期')} onClick={jump}>
        {moment}
      </button>
      <IconButton icon={search} class="button find" label={jumpText} shortcut="J" onClick={jump}>
        <span class="words">{jumpText}</span>
      </IconButton>
      {session.worlds.length > 1 && <DifferenceButtons session={session} />}
      <SpanButtons session={session} />
    </div>
  );
}
