// The round moments that the ruler marks, on any calendar.
import { type Calendar, hourMs, minuteMs, msOfDay } from '../state/calendar.js';
import type { Span } from '../state/session.js';

export interface Tick {
  time: number;
  text: string;
  /** It starts the next larger unit: a day among hours, or a year among months. */
  major: boolean;
}

const clockSteps = [
  ...[1, 2, 5, 10, 15, 30].map((seconds) => seconds * 1000),
  ...[1, 2, 5, 10, 15, 30].map((minutes) => minutes * minuteMs),
  ...[1, 2, 3, 6, 12, 24, 50, 100, 200, 500].map((hours) => hours * hourMs),
];
const daySteps = [1, 2, 3, 7, 14, 30, 100, 200, 500, 1000, 2000];
const monthSteps = [1, 2, 3, 6, 12, 24];
const yearSteps = [1, 2, 5, 10];

function clockTicks(calendar: Calendar, { from, to }: Span, step: number): Tick[] {
  const ticks: Tick[] = [];
  let day = calendar.date(from);
  let ms = Math.floor(msOfDay(day) / step) * step;
  for (let time = from; time <= to; ms += step) {
    if (ms > calendar.dayMs - step / 2) {
      day = calendar.date(calendar.at(day) + 1.5 * calendar.dayMs);
      ms = 0;
    }
    time = calendar.at(day, ms);
    const text = ms === 0 ? calendar.dayText(day) : calendar.clockText(time, step < minuteMs);
    // The hour that daylight saving skips comes out as the one after it.
    if (time > (ticks.at(-1)?.time ?? -Infinity)) ticks.push({ time, text, major: ms === 0 });
  }
  return ticks;
}

function dayTicks(calendar: Calendar, { from, to }: Span, step: number): Tick[] {
  const ticks: Tick[] = [];
  for (let start = from; start <= to; ) {
    const { year, month } = calendar.date(start);
    const days = calendar.daysIn(year, month);
    for (let day = 1; day === 1 || day + 0.7 * step <= days + 1; day += step) {
      const date = { year, month, day };
      ticks.push({ time: calendar.at(date), text: calendar.dayText(date), major: day === 1 });
    }
    start = calendar.monthStart(year, month + 1);
  }
  return ticks;
}

function monthTicks(calendar: Calendar, { from, to }: Span, months: number, years: number): Tick[] {
  const ticks: Tick[] = [];
  const first = Math.floor(calendar.date(from).year / years) * years;
  for (let year = first; year <= calendar.date(to).year; year += years) {
    for (
      let month = 1;
      month === 1 || month + 0.7 * months <= calendar.monthCount + 1;
      month += months
    ) {
      const text = month === 1 ? String(year) : calendar.monthText(month);
      ticks.push({ time: calendar.monthStart(year, month), text, major: month === 1 });
    }
  }
  return ticks;
}

/** At least `leastMs` apart. Some lie outside the span. */
export function ticksIn(calendar: Calendar, span: Span, leastMs: number): Tick[] {
  const { dayMs, yearMs, monthCount } = calendar;
  const monthMs = yearMs / monthCount;
  const fitting = (steps: number[], unitMs: number, mostMs: number) =>
    steps.find((step) => step * unitMs >= leastMs && step * unitMs <= mostMs);
  const ms = fitting(clockSteps, 1, dayMs / 2);
  if (ms) return clockTicks(calendar, span, ms);
  const days = fitting(daySteps, dayMs, monthMs / 2);
  if (days) return dayTicks(calendar, span, days);
  const months = fitting(monthSteps, monthMs, yearMs / 2);
  const years = months ? 1 : (fitting(yearSteps, yearMs, Infinity) ?? 20);
  return monthTicks(calendar, span, months ?? monthCount, years);
}
