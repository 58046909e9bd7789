// What lies around the map: the choice of a value, its legend, the scale bar and the reading.
import type { Value } from '../data.js';
import { roundStep } from '../land/maths.js';
import { usUnits } from '../state/preferences.js';
import type { Session } from '../state/session.js';
import { say, t } from '../text/language.js';
import { numberText } from '../text/quantity.js';
import type { Atlas } from './atlas.js';
import { weatherPrefix } from './shown_value.js';

const metresInAFoot = 0.3048;
const metresInAMile = 1609.344;

export function OverlayChoice({ session }: { session: Session }) {
  const worlds = session.worlds.toReversed().map(({ data }) => data);
  const values = new Map(worlds.flatMap(({ values }) => values).map((one) => [one.name, one]));
  const weathers = new Set(worlds.flatMap(({ weathers }) => weathers).map(({ name }) => name));
  const groups = new Map<string, Value[]>();
  for (const value of values.values()) {
    groups.set(say(value.group), [...(groups.get(say(value.group)) ?? []), value]);
  }
  return (
    <select
      aria-label={t('Colour the map by', '地图着色依据')}
      value={session.overlay.value}
      onChange={({ currentTarget }) => {
        session.overlay.value = currentTarget.value;
      }}
    >
      <option value="">{t('Regions only', '仅显示区域')}</option>
      {[...groups].map(([group, members]) => (
        <optgroup key={group} label={group}>
          {members.map(({ name, label }) => (
            <option key={name} value={name}>
              {say(label)}
            </option>
          ))}
        </optgroup>
      ))}
      {weathers.size > 0 && (
        <optgroup label={t('Weathers', '天气')}>
          {[...weathers].map((name) => (
            <option key={name} value={weatherPrefix + name}>
              {name}
            </option>
          ))}
        </optgroup>
      )}
    </select>
  );
}

export function Legend({ atlas }: { atlas: Atlas }) {
  const shown = atlas.shown.value;
  if (!shown) return null;
  const field = atlas.reader.field.value;
  const progress = atlas.reader.progress.value;
  const ramp = `linear-gradient(90deg, ${shown.stops.map((parts) => `rgb(${parts})`)})`;
  return (
    <div class="map-legend" aria-busy={progress !== undefined}>
      <b>
        {shown.isChange ? t('%1: after − before', '%1：之后 − 之前', shown.title) : shown.title}
      </b>
      {field?.isAllZero && <span>{t('No difference in view', '视野内没有差异')}</span>}
      {field && !field.isAllZero && !shown.isColor && (
        <div class="map-ramp">
          <span>{shown.text(field.range[0])}</span>
          <i style={{ background: ramp }} />
          <span>{shown.text(field.range[1])}</span>
        </div>
      )}
      {progress !== undefined && <i class="map-progress" style={{ width: `${100 * progress}%` }} />}
    </div>
  );
}

export function ScaleBar({ atlas, northOffset }: { atlas: Atlas; northOffset: number }) {
  const frame = atlas.frame.value;
  if (!frame) return null;
  const least = (frame.width < 400 ? 32 : 50) * frame.metresPerPixel;
  const [unit, symbol] = usUnits.value
    ? least > 600
      ? [metresInAMile, t('mi', '英里')]
      : [metresInAFoot, t('ft', '英尺')]
    : least > 500
      ? [1000, t('km', '千米')]
      : [1, t('m', '米')];
  const count = roundStep(least / unit);
  return (
    <div class="map-scale">
      <span style={{ width: `${(count * unit) / frame.metresPerPixel}px` }}>
        {numberText(count)} {symbol}
      </span>
      <svg viewBox="-9 -9 18 18" style={{ rotate: `${northOffset}deg` }} role="img">
        <title>{t('True north', '真北')}</title>
        <path d="M0-8 5 7 0 4-5 7Z" />
      </svg>
    </div>
  );
}

export function Reading({ atlas }: { atlas: Atlas }) {
  const reading = atlas.reading();
  if (!reading) return null;
  const { height, amount } = reading;
  const parts = [
    atlas.pointed.value,
    amount !== undefined && atlas.shown.value?.text(amount),
    usUnits.value
      ? t('%1 ft high', '高 %1 英尺', Math.round(height / metresInAFoot))
      : t('%1 m high', '高 %1 米', Math.round(height)),
  ];
  return <div class="map-reading">{parts.filter(Boolean).join(' · ')}</div>;
}
