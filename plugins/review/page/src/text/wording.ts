// Names for things that several parts of the page speak of.
import type { Session } from '../state/session.js';
import type { LiveWorld, Trial } from '../state/world.js';
import { t } from './language.js';
import { numberText } from './quantity.js';

export function roleText({ role }: LiveWorld): string {
  return role === 'only' ? '' : role === 'before' ? t('Before', '修改前') : t('After', '修改后');
}

/** "seed 5, corruption 0.8", or nothing. */
export function trialText({ seed, parameters = {} }: Partial<Trial>): string {
  const held = Object.entries(parameters).map(([name, amount]) => `${name} ${numberText(amount)}`);
  return [...(seed === undefined ? [] : [t('seed %1', '种子 %1', seed)]), ...held].join(
    t(', ', '，'),
  );
}

/** The weathers that are on at the playhead, the strongest first. */
export function weathersOn(world: LiveWorld) {
  const { weathers } = world.climate.value;
  return world.data.weathers
    .map((weather) => ({ ...weather, percent: Math.round(weathers[weather.name] * 100) }))
    .filter(({ percent }) => percent > 0)
    .sort((a, b) => b.percent - a.percent);
}

/** "10 min/s". */
export function paceText({ calendar }: Session, pace: number): string {
  const days = (pace * 1000) / calendar.dayMs;
  if (pace === 1) return t('Real time', '实时');
  if (days === 1) return t('1 day/s', '1 天/秒');
  if (days > 1) return t('%1 days/s', '%1 天/秒', numberText(days, 1));
  if (pace >= 3600) return t('%1 h/s', '%1 小时/秒', numberText(pace / 3600, 1));
  if (pace >= 60) return t('%1 min/s', '%1 分/秒', numberText(pace / 60, 1));
  return t('%1 s/s', '%1 秒/秒', numberText(pace));
}
