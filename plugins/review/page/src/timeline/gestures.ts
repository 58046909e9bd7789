// The mouse and fingers on the timeline: one scrubs, two zoom and pan, and the wheel zooms.
import type { Axis } from './axis.js';

/** A finger that has moved less than this may yet scroll, or be joined by another. */
const slopPixels = 6;
/** Within this of an end, scrubbing moves the view along. */
const edgePixels = 12;

class Gestures {
  /** Where each pointer that is down is, in pixels along the axis. */
  readonly #pointers = new Map<number, number>();
  #mode: 'waiting' | 'scrub' | 'pan' | 'pinch' = 'waiting';
  #startX = 0;
  #frame = 0;

  constructor(
    readonly axis: Axis,
    readonly element: HTMLElement,
  ) {}

  down(event: PointerEvent): void {
    const target = event.target as Element;
    if (!target.closest('.plot') || target.closest('button, .year')) return;
    this.element.setPointerCapture(event.pointerId);
    this.#startX = this.#xOf(event);
    this.#pointers.set(event.pointerId, this.#startX);
    this.axis.tip.value = undefined;
    if (this.#pointers.size > 1) this.#mode = 'pinch';
    else if (event.pointerType === 'touch') this.#mode = 'waiting';
    else if (event.button === 0) this.#startScrubbing();
    else this.#mode = 'pan';
  }

  move(event: PointerEvent): void {
    const before = this.#pointers.get(event.pointerId);
    if (before === undefined) return;
    const x = this.#xOf(event);
    this.#pointers.set(event.pointerId, x);
    if (this.#mode === 'scrub') this.#seek(x);
    else if (this.#mode === 'pan') this.axis.pan(before - x);
    else if (this.#mode === 'pinch') this.#pinch(event.pointerId, before, x);
    else if (Math.abs(x - this.#startX) > slopPixels) this.#startScrubbing();
  }

  up(event: PointerEvent): void {
    if (!this.#pointers.delete(event.pointerId)) return;
    if (this.#mode === 'waiting' && event.type === 'pointerup') this.#seek(this.#xOf(event));
    cancelAnimationFrame(this.#frame);
    this.#mode = 'pan';
  }

  wheel(event: WheelEvent): void {
    if (!(event.target as Element).closest('.plot')) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    if (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      this.axis.pan((event.deltaX || event.deltaY) * unit);
    } else {
      // A pinch on a touch pad comes as a slow wheel with Ctrl.
      const factor = Math.exp(event.deltaY * unit * (event.ctrlKey ? 0.01 : 0.003));
      this.axis.session.zoom(factor, this.axis.timeAt(this.#xOf(event)));
    }
  }

  #xOf({ clientX }: MouseEvent): number {
    return clientX - this.element.querySelector('.ruler')!.getBoundingClientRect().left;
  }

  #seek(x: number): void {
    const { session, width, msPerPixel } = this.axis;
    const round = [60_000, 1000, 1].find((ms) => ms <= msPerPixel) ?? 1;
    const time = this.axis.timeAt(Math.min(Math.max(x, 0), width.value));
    session.playing.value = false;
    session.seek(Math.round(time / round) * round);
  }

  #startScrubbing(): void {
    this.#mode = 'scrub';
    const xNow = () => [...this.#pointers.values()][0];
    const follow = () => {
      const x = xNow();
      if (this.#mode !== 'scrub' || x === undefined) return;
      const inside = Math.min(Math.max(x, edgePixels), this.axis.width.value - edgePixels);
      if (x !== inside && x !== this.#startX) {
        this.axis.pan(Math.min(Math.max((x - inside) / 3, -30), 30));
        this.#seek(x);
      }
      this.#frame = requestAnimationFrame(follow);
    };
    this.#seek(xNow());
    follow();
  }

  #pinch(moved: number, before: number, x: number): void {
    const other = [...this.#pointers].find(([id]) => id !== moved)![1];
    const [was, is] = [before, x].map((each) => Math.max(Math.abs(each - other), 24));
    this.axis.session.zoom(was / is, this.axis.timeAt((before + other) / 2));
    this.axis.pan((before - x) / 2);
  }
}

/** For all that is a `.plot` inside the element. Call the result to stop. */
export function listenToGestures(axis: Axis, element: HTMLElement): () => void {
  const gestures = new Gestures(axis, element);
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  element.addEventListener('pointerdown', (event) => gestures.down(event), options);
  element.addEventListener('pointermove', (event) => gestures.move(event), options);
  element.addEventListener('pointerup', (event) => gestures.up(event), options);
  element.addEventListener('pointercancel', (event) => gestures.up(event), options);
  element.addEventListener('wheel', (event) => gestures.wheel(event), options);
  element.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  return () => listening.abort();
}
