import { signal } from '@preact/signals';
import close from 'editor/theme/icons/close.svg';
import { useEffect } from 'preact/hooks';
import { MapView } from '../map/index.js';
import { Changes, Report } from '../sheet/sheet.js';
import type { Session } from '../state/session.js';
import type { LiveWorld } from '../state/world.js';
import { say, t } from '../text/language.js';
import { quantity } from '../text/quantity.js';
import { roleText, trialText, weathersOn } from '../text/wording.js';
import { IconButton } from '../ui/icon.js';

type Props = { session: Session };

const viewModule = signal<typeof import('../view/index.js') | undefined>(undefined);

function hasWebGl(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

/** The rest of the page is drawn before three.js is started. */
function LateView({ session }: Props) {
  const fail = () => {
    session.drawing.value = 'unable';
  };
  useEffect(() => {
    if (viewModule.peek()) return;
    const load = async () => {
      if (!hasWebGl()) throw new Error('There is no WebGL 2.');
      viewModule.value = await import('../view/index.js');
    };
    const timer = setTimeout(() => load().catch(fail), 100);
    return () => clearTimeout(timer);
  }, []);
  const View = viewModule.value?.View;
  return View ? <View session={session} onFail={fail} /> : <div class="waiting" />;
}

/** The weather in a glance. */
function Caption({ session, world }: Props & { world: LiveWorld }) {
  const reading = (name: string) =>
    quantity(session, world.value(name)!, world.climate.value.values[name], 0);
  const on = weathersOn(world);
  const facts = [
    session.region.value,
    session.calendar.seasonText(session.time.value),
    t('wind %1', '风速 %1', reading('wind_speed')),
  ];
  return (
    <div class="half">
      <div class="caption">
        {world.role !== 'only' && (
          <span class={`role ${world.role}`}>
            <b>{roleText(world)}</b>
            <span class="label"> {say(world.data.label)}</span>
          </span>
        )}
        <strong>{reading('temperature')}</strong>
        <span class="weathers">
          {on.length === 0 && say(session.review.phrases.fair)}
          {on.map(({ name, color, percent }) => (
            <span key={name}>
              <span class="dot" style={{ background: color }} />
              {percent < 100 ? `${name} ${percent}%` : name}
            </span>
          ))}
        </span>
        <span class="facts">{facts.filter(Boolean).join(' · ')}</span>
      </div>
    </div>
  );
}

/** So that nobody takes a trial for the designer's work. */
function TrialPlate({ session }: Props) {
  const text = trialText(session.trial.value);
  const stop = () => {
    session.trial.value = { parameters: {} };
  };
  return text ? (
    <div class="plate trial">
      <span>{t('Trying %1', '正在尝试：%1', text)}</span>
      <IconButton icon={close} label={t('Stop trying', '停止尝试')} onClick={stop} />
    </div>
  ) : null;
}

export function Stage({ session }: Props) {
  const shown = session.shownStage.value;
  return (
    <div id="stage" class="stage" role="tabpanel" aria-labelledby={`stage-${shown}`}>
      {shown === 'view' && <LateView session={session} />}
      {shown === 'map' && <MapView session={session} compact={false} />}
      {shown === 'report' && <Report session={session} />}
      {shown === 'changes' && <Changes session={session} />}
      {(shown === 'view' || shown === 'map') && (
        <div class="captions">
          {session.worlds.map((world) => (
            <Caption key={world.role} session={session} world={world} />
          ))}
          <TrialPlate session={session} />
        </div>
      )}
    </div>
  );
}
