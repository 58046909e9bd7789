import { computed, signal } from '@preact/signals';
import type { Session } from '../state/session.js';
import { Surveyor } from './survey.js';
import { ticksIn } from './ticks.js';

const tickPixels = 62;

/** What the timeline's rows share: how time maps to pixels, and the climate along it. */
export class Axis {
  /** Of the rows, without their names. */
  readonly width = signal(600);
  readonly surveyor: Surveyor;
  /** What lies under the mouse. */
  readonly tip = signal<{ text: string; x: number; y: number } | undefined>(undefined);
  readonly ticks = computed(() =>
    ticksIn(this.session.calendar, this.session.span.value, tickPixels * this.msPerPixel),
  );

  constructor(readonly session: Session) {
    this.surveyor = new Surveyor(session, this.width);
  }

  get msPerPixel(): number {
    const { from, to } = this.session.span.value;
    return (to - from) / this.width.value;
  }

  xOf(time: number): number {
    return (time - this.session.span.value.from) / this.msPerPixel;
  }

  timeAt(x: number): number {
    return this.session.span.value.from + x * this.msPerPixel;
  }

  /** Moves the view on by some pixels. */
  pan(pixels: number): void {
    const { from, to } = this.session.span.value;
    this.session.show(from + pixels * this.msPerPixel, to - from);
  }
}
