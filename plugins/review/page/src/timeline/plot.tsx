import { effect } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Span } from '../state/session.js';
import { fontsRead } from '../ui/screen.js';
import { colors, font } from '../ui/theme.js';
import type { Axis } from './axis.js';

export type Pen = CanvasRenderingContext2D;

interface PlotProps {
  axis: Axis;
  height: number;
  /** In CSS pixels. It is called again when a signal that it reads changes. */
  paint: (pen: Pen) => void;
}

export function Plot({ axis, height, paint }: PlotProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current!;
    return effect(() => {
      fontsRead.value;
      element.width = Math.round(axis.width.value * devicePixelRatio);
      element.height = Math.round(height * devicePixelRatio);
      const pen = element.getContext('2d')!;
      pen.scale(devicePixelRatio, devicePixelRatio);
      pen.font = font;
      pen.textBaseline = 'middle';
      paint(pen);
    });
  }, [axis, height, paint]);
  return <canvas ref={canvas} style={{ height: `${height}px` }} />;
}

interface LaneProps extends PlotProps {
  name: string;
  /** Beside the name. */
  aside?: ComponentChildren;
  /** For the tip under the mouse. */
  describe?: (time: number, y: number) => string | undefined;
  children?: ComponentChildren;
}

/** A row of the timeline, with its name. */
export function Lane({ axis, height, paint, name, aside, describe, children }: LaneProps) {
  const hover = (event: PointerEvent) => {
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    const isMouse = event.type === 'pointermove' && event.pointerType === 'mouse';
    const text = isMouse && describe?.(axis.timeAt(event.clientX - left), event.clientY - top);
    axis.tip.value = text ? { text, x: event.clientX, y: top } : undefined;
  };
  const paintOverGrid = (pen: Pen) => {
    for (const { time, major } of axis.ticks.value) {
      pen.fillStyle = major ? colors.border : colors.grid;
      pen.fillRect(Math.round(axis.xOf(time)), 0, 1, height);
    }
    paint(pen);
  };
  return (
    <div class="lane">
      <div class="lane-head">
        <span class="lane-name" title={name}>
          {name}
        </span>
        {aside}
      </div>
      <div class="plot" onPointerMove={hover} onPointerLeave={hover}>
        <Plot axis={axis} height={height} paint={paintOverGrid} />
        {children}
      </div>
    </div>
  );
}

export interface Bar extends Span {
  color: string;
  text: string;
}

/** With its text at the left of the part that is in view. */
export function paintBar(pen: Pen, axis: Axis, bar: Bar, top: number, height: number): void {
  const left = Math.max(axis.xOf(bar.from), -4);
  const right = Math.min(axis.xOf(bar.to), axis.width.value + 4);
  if (right < left) return;
  pen.fillStyle = bar.color;
  if (right - left < 6) {
    // Many brief spells in one pixel add up to its colour.
    pen.globalAlpha = Math.min(Math.max(right - left, 0.3), 1);
    pen.fillRect(left, top, Math.max(right - left, 1), height);
    pen.globalAlpha = 1;
    return;
  }
  pen.beginPath();
  pen.roundRect(left, top, right - left - 0.5, height, 3);
  pen.fill();
  const start = Math.max(left, 0) + 5;
  pen.fillStyle = colors.canvas;
  pen.fillText(fitted(pen, bar.text, right - start - 3), start, top + height / 2 + 0.5);
}

/** Shortened to fit, or nothing where too little of it would be left. */
export function fitted(pen: Pen, text: string, room: number): string {
  if (room < 14) return '';
  if (pen.measureText(text).width <= room) return text;
  const letters = [...text].slice(0, room / 4);
  while (letters.length > 0 && pen.measureText(`${letters.join('')}…`).width > room) letters.pop();
  return letters.length < 3 ? '' : `${letters.join('')}…`;
}

/** The bar under the mouse, which may be thinner than a pixel. */
export function barAt<Item extends Span>(axis: Axis, bars: readonly Item[], time: number) {
  const within = (reach: number) => (bar: Item) =>
    time >= bar.from - reach && time <= bar.to + reach;
  return bars.findLast(within(0)) ?? bars.findLast(within(2 * axis.msPerPixel));
}
