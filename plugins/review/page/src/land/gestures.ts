// Drags, pinches, taps and the wheel, from a mouse, a pen or fingers alike.

export interface Spot {
  x: number;
  y: number;
}

/** Spots are in CSS pixels from the corner of the event's target. */
export interface Gestures {
  drag(by: Spot, event: PointerEvent): void;
  /** Two fingers. `stops` is the logarithm to base 2 of how much they have spread. */
  pinch(by: Spot, stops: number, at: Spot): void;
  /** Away from the user is positive, and a notch is about 1. */
  wheel(notches: number, at: Spot): void;
  tap?(at: Spot, target: EventTarget | null): void;
}

/** A press that strays no further is a tap. */
const tapPixels = { mouse: 4, touch: 10 };

/** Call the result to stop. */
export function onGestures(element: HTMLElement, gestures: Gestures): () => void {
  const stopper = new AbortController();
  const options = { signal: stopper.signal, passive: false };
  const held = new Map<number, Spot>();
  let target: EventTarget | null = null;
  let isTap = false;
  const within = ({ x, y }: Spot): Spot => {
    const { left, top } = (target as Element).getBoundingClientRect();
    return { x: x - left, y: y - top };
  };

  const press = (event: PointerEvent) => {
    held.set(event.pointerId, { x: event.clientX, y: event.clientY });
    isTap = held.size === 1 && event.button === 0;
    target = event.target;
    element.setPointerCapture(event.pointerId);
  };
  const move = (event: PointerEvent) => {
    const last = held.get(event.pointerId);
    if (!last) return;
    const now = { x: event.clientX, y: event.clientY };
    const by = { x: now.x - last.x, y: now.y - last.y };
    const slack = event.pointerType === 'mouse' ? tapPixels.mouse : tapPixels.touch;
    if (gestures.tap && isTap && Math.hypot(by.x, by.y) <= slack) return;
    isTap = false;
    held.set(event.pointerId, now);
    const other = [...held].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return gestures.drag(by, event);
    const gap = ({ x, y }: Spot) => Math.max(Math.hypot(x - other.x, y - other.y), 8);
    const middle = within({ x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
    gestures.pinch({ x: by.x / 2, y: by.y / 2 }, Math.log2(gap(now) / gap(last)), middle);
  };
  const release = (event: PointerEvent) => {
    const last = held.get(event.pointerId);
    held.delete(event.pointerId);
    if (last && isTap && event.type === 'pointerup') gestures.tap?.(within(last), target);
    isTap = false;
  };
  const turn = (event: WheelEvent) => {
    event.preventDefault();
    target = event.target;
    // A pinch on a touchpad comes as small turns with Ctrl.
    const notch = event.deltaMode !== 0 ? 3 : event.ctrlKey ? 25 : 100;
    gestures.wheel(-event.deltaY / notch, within({ x: event.clientX, y: event.clientY }));
  };

  element.addEventListener('pointerdown', press, options);
  element.addEventListener('pointermove', move, options);
  element.addEventListener('pointerup', release, options);
  element.addEventListener('pointercancel', release, options);
  element.addEventListener('wheel', turn, options);
  element.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  return () => stopper.abort();
}
