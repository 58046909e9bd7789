// What moves over the map: storms, the wind, the notes' pins and the viewer.
import type { Storm } from 'almanac-runtime';
import type { Pose, Vec3 } from '../data.js';
import type { Spot } from '../land/gestures.js';
import { radians } from '../land/maths.js';
import type { ListedNote } from '../state/notebook.js';
import { colors, fontFamily } from '../ui/theme.js';
import type { Wind } from './field.js';
import type { Frame } from './frame.js';

type Context = CanvasRenderingContext2D;

const pinRadius = 8;
/** From a pin's point up to the middle of its head. */
const pinRise = 15;

function disc(context: Context, { x, y }: Spot, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

export function paintStorms(context: Context, frame: Frame, storms: readonly Storm[]): void {
  context.save();
  Object.assign(context, { strokeStyle: colors.text, fillStyle: '#dce1e818', lineWidth: 1.2 });
  context.setLineDash([5, 4]);
  for (const { center, radius } of storms) {
    disc(context, frame.toSpot(center.x, center.z), Math.max(radius / frame.metresPerPixel, 4));
    context.fill();
    context.stroke();
  }
  context.restore();
}

export function paintWinds(context: Context, frame: Frame, winds: readonly Wind[]): void {
  context.beginPath();
  for (const { at, velocity } of winds) {
    const speed = Math.hypot(velocity.x, velocity.z);
    if (speed < 0.1) continue;
    const { x, y } = frame.toSpot(...at);
    const [east, south] = [velocity.x / speed, velocity.z / speed];
    const half = 3 + (11 * speed) / (speed + 10);
    const point = (ahead: number, aside: number) =>
      [x + east * ahead - south * aside, y + south * ahead + east * aside] as const;
    context.moveTo(...point(-half, 0));
    context.lineTo(...point(half, 0));
    context.moveTo(...point(half - 4, 2.5));
    context.lineTo(...point(half, 0));
    context.lineTo(...point(half - 4, -2.5));
  }
  Object.assign(context, { strokeStyle: '#14171c60', lineWidth: 2.6 }).stroke();
  Object.assign(context, { strokeStyle: '#ffffffd0', lineWidth: 1 }).stroke();
}

function headOf(frame: Frame, { place }: ListedNote): Spot {
  const { x, y } = frame.toSpot(place.x, place.z);
  return { x, y: y - pinRise };
}

/** Those whose pins lie under a spot. Notes from one place have their pins on top of each other. */
export function notesAt(frame: Frame, notes: readonly ListedNote[], spot: Spot): ListedNote[] {
  return notes.filter((note) => {
    const { x, y } = headOf(frame, note);
    return Math.hypot(x - spot.x, y - spot.y) <= pinRadius + 3;
  });
}

/** A pin that stands for several notes has their number on it. */
export function paintPins(
  context: Context,
  frame: Frame,
  notes: readonly ListedNote[],
  shownId: string | undefined,
): void {
  const pins: (Spot & { notes: ListedNote[] })[] = [];
  for (const note of notes) {
    const head = headOf(frame, note);
    if (!frame.holds(head, -2 * pinRise)) continue;
    const near = pins.find(({ x, y }) => Math.hypot(x - head.x, y - head.y) < pinRadius);
    if (near) near.notes.push(note);
    else pins.push({ ...head, notes: [note] });
  }
  context.save();
  Object.assign(context, { font: `700 10px ${fontFamily}`, textAlign: 'center', lineWidth: 1.5 });
  for (const pin of pins) {
    const isShown = pin.notes.some(({ id }) => id === shownId);
    context.beginPath();
    context.arc(pin.x, pin.y, pinRadius, radians(145), radians(35));
    context.lineTo(pin.x, pin.y + pinRise);
    context.closePath();
    context.fillStyle = pin.notes.every(({ resolved }) => resolved) ? colors.dim : colors.accent;
    context.strokeStyle = isShown ? '#fff' : colors.canvas;
    context.fill();
    context.stroke();
    context.fillStyle = colors.canvas;
    disc(context, pin, 2.5);
    if (pin.notes.length > 1) context.fillText(String(pin.notes.length), pin.x, pin.y + 3.5, 13);
    else context.fill();
  }
  context.restore();
}

export function paintSight(context: Context, frame: Frame, camera: Pose): void {
  const eye = frame.toSpot(camera.position.x, camera.position.z);
  const reach = Math.min(46, frame.height / 5);
  const glow = context.createRadialGradient(eye.x, eye.y, 0, eye.x, eye.y, reach);
  glow.addColorStop(0.2, `${colors.playhead}e0`);
  glow.addColorStop(1, `${colors.playhead}20`);
  context.beginPath();
  context.moveTo(eye.x, eye.y);
  context.arc(eye.x, eye.y, reach, radians(camera.heading - 126), radians(camera.heading - 54));
  context.closePath();
  Object.assign(context, { fillStyle: glow }).fill();
  Object.assign(context, { strokeStyle: '#14171c70', lineWidth: 1 }).stroke();
}

export function paintViewer(context: Context, frame: Frame, place: Vec3): void {
  const spot = frame.toSpot(place.x, place.z);
  for (const [radius, fillStyle] of [
    [7.5, colors.canvas],
    [6, '#fff'],
    [4.2, colors.playhead],
  ] as const) {
    disc(context, spot, radius);
    Object.assign(context, { fillStyle }).fill();
  }
}
