import type { Value } from '../data.js';
import { usUnits } from '../state/preferences.js';
import type { Session } from '../state/session.js';
import { say } from './language.js';

/** With as many decimals as the editor gives a reading, or with fewer. */
export function numberText(amount: number, mostDecimals = 3): string {
  const size = Math.abs(amount);
  const decimals = size >= 1000 ? 0 : size >= 100 ? 1 : size >= 1 ? 2 : 3;
  return String(Number(amount.toFixed(Math.min(decimals, mostDecimals))));
}

/** "4.81 °C", in the reader's units. */
export function quantity(
  { review }: Session,
  value: Value,
  amount: number,
  mostDecimals?: number,
): string {
  const isUs = usUnits.value && Object.hasOwn(review.usUnits, value.unit);
  const { symbol, factor, offset } = isUs
    ? review.usUnits[value.unit]
    : { symbol: value.unitLabel, factor: 1, offset: 0 };
  const unit = say(symbol);
  const space = unit === '' || unit === '°' ? '' : '\u00a0';
  return numberText(amount * factor + offset, mostDecimals) + space + unit;
}

/** "#rrggbb" of a colour in linear light. */
export function colorText(channels: readonly number[]): string {
  const encoded = channels.map((channel) => {
    const light = Math.min(Math.max(channel, 0), 1);
    const level = light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055;
    return Math.round(level * 255);
  });
  return `#${encoded.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}
