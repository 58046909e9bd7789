import { Coordinator, type Pack, type Date as WallDate } from 'almanac-runtime';
import type { Words } from '../data.js';
import { language, say, t } from '../text/language.js';

export const minuteMs = 60_000;
export const hourMs = 3_600_000;
/** A little inside the runtime's own limit. */
const furthestMs = 8e15;

export type Day = Pick<WallDate, 'year' | 'month' | 'day'>;

export function msOfDay({ hour, minute, second, millisecond }: WallDate): number {
  return hour * hourMs + minute * minuteMs + second * 1000 + millisecond;
}

/** The moment that lies some years from the clock's start, as far as the runtime can count. */
export function yearsFromStart(pack: Pack, years: number): number {
  const { start, dayMs, yearDays } = pack.getPackInfo();
  return Math.min(Math.max(start + years * yearDays * dayMs, -furthestMs), furthestMs);
}

/** Dates on the site's wall clock, on Earth or an invented planet, and their wording. */
export class Calendar {
  readonly dayMs: number;
  readonly yearMs: number;
  readonly monthCount: number;
  /** An hour, or a 24th of a day that has fewer than six. */
  readonly stepMs: number;
  /** The ends of the time that the page shows. */
  readonly first: number;
  readonly last: number;
  readonly #isEarth: boolean;
  readonly #clock: Coordinator;
  readonly #names: Record<string, Words>;

  constructor(pack: Pack, names: Record<string, Words>) {
    const { dayMs, yearDays, monthCount, isEarth } = pack.getPackInfo();
    this.dayMs = dayMs;
    this.yearMs = yearDays * dayMs;
    this.monthCount = monthCount;
    this.stepMs = dayMs < 6 * hourMs ? Math.round(dayMs / 24) : hourMs;
    this.first = yearsFromStart(pack, -90);
    this.last = yearsFromStart(pack, 1000);
    this.#isEarth = isEarth;
    this.#clock = new Coordinator(pack, { groundCaches: 1 });
    this.#names = names;
  }

  held(time: number): number {
    return Math.min(Math.max(time, this.first), this.last);
  }

  date(time: number): WallDate {
    return this.#clock.dateFromTime(Math.round(time));
  }

  /** Throws if there is no such date. */
  at({ year, month, day }: Day, ms = 0): number {
    const hour = Math.floor(ms / hourMs);
    const minute = Math.floor(ms / minuteMs) % 60;
    const second = Math.floor(ms / 1000) % 60;
    const date = { year, month, day, hour, minute, second, millisecond: ms % 1000 };
    return this.#clock.timeFromDate(date);
  }

  /** Months beyond the year's ends run on into the next or the last. */
  monthStart(year: number, month: number): number {
    const years = Math.floor((month - 1) / this.monthCount);
    return this.at({ year: year + years, month: month - years * this.monthCount, day: 1 });
  }

  daysIn(year: number, month: number): number {
    const length = this.monthStart(year, month + 1) - this.monthStart(year, month);
    return Math.round(length / this.dayMs);
  }

  /** To the same time on the wall clock. */
  addDays(time: number, days: number): number {
    const date = this.date(time);
    const midday = this.at(date) + (days + 0.5) * this.dayMs;
    return this.at(this.date(midday), msOfDay(date));
  }

  /** To the same date and time, or to the month's last day. */
  inYear(time: number, year: number): number {
    const date = this.date(time);
    const day = Math.min(date.day, this.daysIn(year, date.month));
    return this.at({ year, month: date.month, day }, msOfDay(date));
  }

  iso(time: number): string {
    return this.#clock.formatTime(time);
  }

  parse(iso: string): number | undefined {
    try {
      return this.#clock.parseTime(iso);
    } catch {
      return undefined;
    }
  }

  monthText(month: number): string {
    const { name } = this.#clock.pack.getMonth(month);
    if (!this.#isEarth) return name;
    return language.value === 'zh' ? `${month}月` : name.slice(0, 3);
  }

  seasonText(time: number): string {
    const name = this.date(time).seasonName;
    return this.#isEarth && Object.hasOwn(this.#names, name) ? say(this.#names[name]) : name;
  }

  /** "31 Oct". */
  dayText({ month, day }: Day): string {
    return t('%1 %2', this.#isEarth ? '%2%1日' : '%2 %1日', day, this.monthText(month));
  }

  /** "31 Oct 2026". */
  dateText(time: number): string {
    const date = this.date(time);
    return t('%1 %2', '%2年%1', this.dayText(date), date.year);
  }

  /** "17:57", with seconds if they are asked for or the day is short. */
  clockText(time: number, seconds = this.stepMs < hourMs): string {
    const { hour, minute, second } = this.date(time);
    const parts = seconds ? [hour, minute, second] : [hour, minute];
    return parts.map((part) => String(part).padStart(2, '0')).join(':');
  }

  text(time: number, seconds?: boolean): string {
    return `${this.dateText(time)} ${this.clockText(time, seconds)}`;
  }

  /** "31 Oct 06:00 – 09:30". */
  spanText(from: number, to: number): string {
    const [first, last] = [from, to].map((time) => this.dayText(this.date(time)));
    const end = first === last && to - from < this.dayMs ? '' : `${last} `;
    return `${first} ${this.clockText(from)} – ${end}${this.clockText(to)}`;
  }
}
