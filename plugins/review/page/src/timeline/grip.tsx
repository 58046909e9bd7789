import { signal } from '@preact/signals';
import { t } from '../text/language.js';

/** The most of the window's height that the timeline takes, in per cent. */
export const timelineShare = signal(40);
const [least, most] = [20, 70];

function resize(share: number): void {
  timelineShare.value = Math.round(Math.min(Math.max(share, least), most) * 10) / 10;
}

function drag(event: PointerEvent): void {
  const grip = event.currentTarget as Element;
  if (event.type === 'pointerdown') grip.setPointerCapture(event.pointerId);
  else if (grip.hasPointerCapture(event.pointerId)) resize(100 * (1 - event.clientY / innerHeight));
}

function step(event: KeyboardEvent): void {
  const change = { ArrowUp: 5, ArrowDown: -5 }[event.key];
  if (change) resize(timelineShare.value + change);
}

/** Shares the height between the picture and the timeline. */
export function Grip() {
  return (
    <hr
      class="grip"
      tabIndex={0}
      aria-label={t("The timeline's height", '时间线的高度')}
      aria-valuemin={least}
      aria-valuemax={most}
      aria-valuenow={timelineShare.value}
      onPointerDown={drag}
      onPointerMove={drag}
      onKeyDown={step}
    />
  );
}
