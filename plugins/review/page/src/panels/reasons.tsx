// Why a value is what it is, and why a weather is not on, in the editor's words.
import { batch, useSignal } from '@preact/signals';
import type { Explanation, Hindrance } from 'almanac-runtime';
import chevron from 'editor/theme/icons/chevron-right.svg';
import clip from 'editor/theme/icons/clip.svg';
import curve from 'editor/theme/icons/curve.svg';
import home from 'editor/theme/icons/home.svg';
import link from 'editor/theme/icons/link.svg';
import parameter from 'editor/theme/icons/parameter.svg';
import region from 'editor/theme/icons/region.svg';
import response from 'editor/theme/icons/response.svg';
import up from 'editor/theme/icons/up.svg';
import plain from 'editor/theme/icons/value.svg';
import weather from 'editor/theme/icons/weather.svg';
import globe from 'editor/theme/icons/world.svg';
import type { Value, Weather } from '../data.js';
import { hourMs } from '../state/calendar.js';
import type { Session } from '../state/session.js';
import type { LiveWorld } from '../state/world.js';
import { say, t } from '../text/language.js';
import { numberText } from '../text/quantity.js';
import { roleText } from '../text/wording.js';
import { Icon } from '../ui/icon.js';
import map from '../ui/icons/map.svg';
import { Amount, channelsOf } from './amount.js';

const icons: Record<Explanation['source'], string> = {
  default: plain,
  derived: link,
  region,
  height: up,
  airMass: globe,
  weather,
  gusts: weather,
  clip,
  override: clip,
  limit: region,
  shelter: home,
  range: plain,
  response,
  parameter,
};

function stepText({ review }: Session, world: LiveWorld, value: Value, step: Explanation): string {
  const { sources } = review.phrases;
  if (step.source === 'parameter' && step.name === value.name) return say(sources.held);
  if (step.source === 'response') {
    const input = world.value(step.name);
    return step.name
      ? say(sources.response, input ? say(input.label) : step.name)
      : say(sources.formula);
  }
  const weight = step.weight < 0.995 ? ` (${Math.round(step.weight * 100)}%)` : '';
  return say(sources[step.source], step.name + weight);
}

function Steps({ session, world, value }: { session: Session; world: LiveWorld; value: Value }) {
  const query = { time: session.time.value, position: session.place.value };
  const channels = channelsOf(value).map((name) => world.sampler.value.explain(query, name));
  const steps = channels.reduce((most, each) => (each.length > most.length ? each : most));
  return (
    <ol class="steps-of">
      {steps.map((step, index) => (
        <li key={index}>
          <Icon svg={icons[step.source]} />
          <span>{stepText(session, world, value, step)}</span>
          <Amount
            session={session}
            value={value}
            amounts={channels.map((each) => each[Math.min(index, each.length - 1)].value)}
          />
        </li>
      ))}
    </ol>
  );
}

function ShowButtons({ session, value: { name } }: { session: Session; value: Value }) {
  const { graphs, overlay, stage } = session;
  const isGraphed = graphs.value.includes(name);
  const toggleGraph = () => {
    graphs.value = isGraphed
      ? graphs.value.filter((each) => each !== name)
      : [name, ...graphs.value];
  };
  const showMap = () =>
    batch(() => {
      overlay.value = name;
      stage.value = 'map';
    });
  return (
    <div class="chips">
      {session.main.value(name)?.kind === 'number' && (
        <button type="button" class="chip" aria-pressed={isGraphed} onClick={toggleGraph}>
          <Icon svg={curve} />
          {t('Graph in the timeline', '在时间线中显示曲线')}
        </button>
      )}
      <button type="button" class="chip" onClick={showMap}>
        <Icon svg={map} />
        {t('Show on the map', '在地图上显示')}
      </button>
    </div>
  );
}

export function Reasons({ session, value }: { session: Session; value: Value }) {
  return (
    <div class="reasons">
      <p class="dim">{say(value.help)}</p>
      {session.worlds.map((world) => {
        const own = world.value(value.name);
        return (
          own && (
            <div key={world.role}>
              <h3>{roleText(world) || t('How it comes about', '形成过程')}</h3>
              <Steps session={session} world={world} value={own} />
            </div>
          )
        );
      })}
      {session.main.value(value.name) && <ShowButtons session={session} value={value} />}
    </div>
  );
}

function hindranceText(session: Session, kept: Weather, { rule, name, until, chance }: Hindrance) {
  const { hindrances, or } = session.review.phrases;
  const quoted = (text: string) => t('“%1”', '“%1”', text);
  const either = (names: string[]) =>
    names.map(quoted).reduce((list, next) => (list ? say(or, list, next) : next), '');
  const parts: Partial<Record<Hindrance['rule'], string>> = {
    during: either(kept.during),
    after: either(kept.after),
    minGap: numberText(((until ?? 0) - session.time.value) / hourMs, 1),
    chance: numberText(chance * 100, 1),
  };
  const text = say(hindrances[rule].text, parts[rule] ?? quoted(name));
  return rule === 'when' ? `${text} ${kept.when}` : text;
}

function HindranceList({ session, world }: { session: Session; world: LiveWorld }) {
  const { place, time } = session;
  return (
    <dl class="hindrances">
      {world.data.weathers.map((kept, index) => {
        const hindrance = world.sampler.value.explainWeather(place.value, time.value, index);
        return (
          <div key={kept.name}>
            <dt>
              <span class="dot" style={{ background: kept.color }} />
              {kept.name}
            </dt>
            <dd>
              {hindrance.rule === 'none'
                ? t('It is on now.', '正在发生。')
                : hindranceText(session, kept, hindrance)}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

export function Hindrances({ session }: { session: Session }) {
  const open = useSignal(false);
  if (session.worlds.every(({ data }) => data.weathers.length === 0)) return null;
  return (
    <div class="value">
      <button
        type="button"
        class="value-row"
        aria-expanded={open.value}
        onClick={() => {
          open.value = !open.value;
        }}
      >
        <Icon svg={chevron} />
        <span class="value-name">{t('Why not another weather?', '为什么不是别的天气？')}</span>
      </button>
      {open.value &&
        session.worlds.map((world) => (
          <div key={world.role} class="reasons">
            {world.role !== 'only' && <h2>{roleText(world)}</h2>}
            <HindranceList session={session} world={world} />
          </div>
        ))}
    </div>
  );
}
