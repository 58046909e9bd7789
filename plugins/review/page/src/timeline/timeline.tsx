import './timeline.css';
import './transport.css';
import { useComputed } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Session } from '../state/session.js';
import { t } from '../text/language.js';
import { Axis } from './axis.js';
import { ClipLanes } from './clip_lanes.js';
import { DaylightLane } from './daylight_lane.js';
import { Flags } from './flags.js';
import { listenToGestures } from './gestures.js';
import { GraphLane } from './graph_lane.js';
import { Grip, timelineShare } from './grip.js';
import { Playhead, Ruler, YearRow } from './ruler.js';
import { Transport, ZoomButtons } from './transport.js';
import { DifferenceLane, WeatherLanes } from './weather_lanes.js';

function Tip({ axis }: { axis: Axis }) {
  if (!axis.tip.value) return null;
  const { text, x, y } = axis.tip.value;
  const style = { left: `${x}px`, top: `${y}px`, translate: `${(-100 * x) / innerWidth}% -100%` };
  return (
    <div class="tip" style={style}>
      {text}
    </div>
  );
}

export function Timeline({ session }: { session: Session }) {
  const axis = useMemo(() => new Axis(session), [session]);
  const box = useRef<HTMLDivElement>(null);
  const busy = useComputed(() => axis.surveyor.busy.value);
  useLayoutEffect(() => {
    const ruler = box.current!.querySelector('.ruler')!;
    const measure = () => {
      if (ruler.clientWidth > 0) axis.width.value = ruler.clientWidth;
    };
    const observer = new ResizeObserver(measure);
    observer.observe(ruler);
    measure();
    const stops = [axis.surveyor.start(), listenToGestures(axis, box.current!)];
    return () => {
      observer.disconnect();
      for (const stop of stops) stop();
    };
  }, [axis]);
  return (
    <section
      class="timeline"
      aria-label={t('Timeline', '时间线')}
      style={{ '--most': `${timelineShare.value}dvh` }}
    >
      <Grip />
      <Transport session={session} />
      <div class="lanes" ref={box} aria-busy={busy}>
        <YearRow axis={axis} />
        <div class="playable">
          <div class="lane ruler-row">
            <div class="lane-head">
              <ZoomButtons session={session} />
            </div>
            <Ruler axis={axis} />
          </div>
          <div class="lane">
            <div class="lane-head">
              <span class="lane-name">{t('Notes', '备注')}</span>
            </div>
            <Flags axis={axis} />
          </div>
          <DaylightLane axis={axis} />
          <section
            class="rows"
            // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must scroll it.
            tabIndex={0}
            aria-label={t('Weather over time', '天气随时间的变化')}
          >
            {session.worlds.length > 1 && <DifferenceLane axis={axis} />}
            <WeatherLanes axis={axis} />
            {session.graphs.value.map((name) => (
              <GraphLane key={name} axis={axis} value={session.main.value(name)!} />
            ))}
            <ClipLanes axis={axis} />
          </section>
          <Playhead axis={axis} />
        </div>
      </div>
      <Tip axis={axis} />
    </section>
  );
}
