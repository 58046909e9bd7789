// What a map shows, and what the reader does to it.
import { computed, effect, signal } from '@preact/signals';
import type { Point } from '../data.js';
import { onGestures, type Spot } from '../land/gestures.js';
import { cameraOf, floorUnder, type Land, landOf, lookoutMetres } from '../land/land.js';
import { clamp } from '../land/maths.js';
import type { Session } from '../state/session.js';
import { FieldReader } from './field.js';
import { boundsOf, Frame } from './frame.js';
import { notesAt } from './marks.js';
import { outlineAt } from './shapes.js';
import { Sheet } from './sheet.js';
import { ShownValue } from './shown_value.js';

/** In a comparison: one map of what changed, in place of one for each world. */
export const showsChange = signal(false);

/** Where the reader left the large map and the small one. */
const lastFrames = new Map<boolean, Frame>();

const panKeys = new Map<string, Spot>([
  ['ArrowLeft', { x: 1, y: 0 }],
  ['ArrowRight', { x: -1, y: 0 }],
  ['ArrowUp', { x: 0, y: 1 }],
  ['ArrowDown', { x: 0, y: -1 }],
]);

export class Atlas {
  readonly frame = signal<Frame | undefined>(undefined);
  readonly reader = new FieldReader();
  readonly shown;
  /** Where the mouse is, and over which sheet. */
  readonly pointer = signal<{ spot: Spot; sheet: Sheet } | undefined>(undefined);
  readonly pointed = computed(() => {
    const [frame, pointer] = [this.frame.value, this.pointer.value];
    if (!frame || !pointer) return undefined;
    return outlineAt(pointer.sheet.outlines, frame.toMap(pointer.spot))?.region.name;
  });
  readonly #session: Session;
  readonly #isCompact: boolean;
  /** Those whose values are read. */
  readonly #lands: Land[];
  readonly #sheets: Sheet[];
  readonly #stops: (() => void)[];

  /** `element` holds a canvas for each world, or else one for the last. */
  constructor(session: Session, element: HTMLElement, isCompact: boolean, isChange: boolean) {
    this.#session = session;
    this.#isCompact = isCompact;
    const canvases = [...element.querySelectorAll('canvas')];
    const lands = session.worlds.map(landOf);
    this.#lands = isCompact ? lands.slice(-1) : lands;
    const { overlay } = session;
    this.shown = computed(() =>
      overlay.value ? new ShownValue(session, overlay.value, isChange) : undefined,
    );
    const subject = { frame: this.frame, field: this.reader.field, pointed: this.pointed };
    this.#sheets = lands
      .slice(-canvases.length)
      .map((land, i) => new Sheet(session, land, canvases[i], subject, i));
    const resizing = new ResizeObserver(() => this.#resize(canvases[0]));
    resizing.observe(canvases[0]);
    this.#stops = [
      () => resizing.disconnect(),
      effect(() => this.#orderField()),
      effect(() => this.#follow()),
      this.#listen(element),
    ];
  }

  dispose(): void {
    for (const stop of this.#stops) stop();
    for (const sheet of this.#sheets) sheet.dispose();
    this.reader.read(undefined);
  }

  /** What is under the pointer. */
  reading(): { height: number; amount?: number } | undefined {
    const [frame, pointer, shown] = [this.frame.value, this.pointer.value, this.shown.value];
    if (!frame || !pointer) return undefined;
    const point = frame.toMap(pointer.spot);
    const time = this.#session.time.value;
    const { land } = pointer.sheet;
    void [land.ground.value, this.#session.trial.value];
    const read = (of: Land) => shown!.read(of.world, { positions: [of.placeAt(point)], time })[0];
    const height = land.placeAt(point).y;
    if (!shown) return { height };
    const [before, after] = this.#lands;
    const amount = shown.isChange ? shown.change(read(before), read(after)) : read(land);
    return { height, amount: Number.isNaN(amount) ? undefined : amount };
  }

  zoom(stops: number, at?: Spot): void {
    const frame = this.frame.peek()!;
    const widest = 8 * this.#whole(frame.width, frame.height).metresPerPixel;
    const middle = { x: frame.width / 2, y: frame.height / 2 };
    this.#show(frame.zoomed(stops, at ?? middle, Math.max(widest, 50)));
  }

  showAll(): void {
    const { width, height } = this.frame.peek()!;
    lastFrames.delete(this.#isCompact);
    this.frame.value = this.#whole(width, height);
  }

  #whole(width: number, height: number): Frame {
    const corners = this.#sheets.flatMap(({ land: { world }, outlines }) => {
      const { bounds, bookmarks, picture } = world.data;
      if (world.terrain || picture || outlines.length === 0) return Object.values(bounds);
      // A coastline may run far around all that there is to see.
      const views = bookmarks.map(({ position: { x, z } }): Point => [x, z]);
      return [...views, ...outlines.flatMap((outline) => Object.values(outline.bounds))];
    });
    const { x, z } = this.#session.place.peek();
    return Frame.around(boundsOf([corners, [[x, z]]]), width, height);
  }

  /** It keeps near the world, so that the map cannot be lost. */
  #show(frame: Frame): void {
    const { low, high } = this.#whole(frame.width, frame.height).bounds;
    const held = (axis: number) => {
      const slack = Math.max(high[axis] - low[axis], 15_000);
      return clamp(frame.center[axis], low[axis] - slack, high[axis] + slack);
    };
    this.frame.value = frame.at([held(0), held(1)]);
    lastFrames.set(this.#isCompact, this.frame.peek()!);
  }

  #resize({ clientWidth: width, clientHeight: height }: HTMLElement): void {
    if (width === 0 || height === 0) return;
    const last = lastFrames.get(this.#isCompact);
    this.frame.value = last
      ? new Frame(last.center, last.metresPerPixel, width, height)
      : this.#whole(width, height);
  }

  #follow(): void {
    const { x, z } = this.#session.place.value;
    const frame = this.frame.peek();
    if (frame && !frame.holds(frame.toSpot(x, z))) this.#show(frame.at([x, z]));
  }

  #orderField(): void {
    const { time, playing, trial } = this.#session;
    const [frame, shown, lands] = [this.frame.value, this.shown.value, this.#lands];
    void [trial.value, ...lands.map(({ ground }) => ground.value)];
    this.reader.read(
      frame && shown && { shown, lands, frame, time: time.value, isPlaying: playing.value },
    );
  }

  /** The values are read on the ground, and the camera keeps its heading over it. */
  #moveViewer([x, z]: Point): void {
    const session = this.#session;
    const place = landOf(session.main).placeAt([x, z]);
    const position = { x, y: floorUnder(session, place) + lookoutMetres, z };
    session.moveViewer(place, { position, heading: cameraOf(session).heading, pitch: 0 });
  }

  #tap(spot: Spot): void {
    const session = this.#session;
    const frame = this.frame.peek()!;
    const notes = notesAt(frame, session.notebook.all.peek(), spot);
    const next = notes.findIndex(({ id }) => id === session.shownNote.peek()) + 1;
    if (notes.length > 0) session.goToNote(notes[next % notes.length]);
    else this.#moveViewer(frame.toMap(spot));
  }

  #press(event: KeyboardEvent): void {
    const frame = this.frame.peek();
    if (!frame || event.ctrlKey || event.metaKey || event.altKey) return;
    const way = panKeys.get(event.key);
    const stride = event.shiftKey ? 8 : 48;
    if (way) this.#show(frame.panned({ x: way.x * stride, y: way.y * stride }));
    else if (event.key === '+' || event.key === '=') this.zoom(0.5);
    else if (event.key === '-') this.zoom(-0.5);
    else if (event.key === 'Home') this.showAll();
    else if (event.key === 'Enter') this.#moveViewer(frame.center);
    else return;
    event.preventDefault();
  }

  #listen(element: HTMLElement): () => void {
    const pan = (by: Spot) => this.#show(this.frame.peek()!.panned(by));
    const stopGestures = onGestures(element, {
      drag: pan,
      pinch: (by, stops, at) => {
        pan(by);
        this.zoom(stops, at);
      },
      wheel: (notches, at) => this.zoom(clamp(notches, -3, 3) / 2.5, at),
      tap: (spot, target) => target !== element && this.#tap(spot),
    });
    const stopper = new AbortController();
    const options = { signal: stopper.signal };
    const point = ({ target, offsetX: x, offsetY: y, buttons, type }: PointerEvent) => {
      const sheet = this.#sheets.find(({ canvas }) => canvas === target);
      const isHovering = sheet && buttons === 0 && type === 'pointermove';
      this.pointer.value = isHovering ? { spot: { x, y }, sheet } : undefined;
    };
    element.addEventListener('pointermove', point, options);
    element.addEventListener('pointerleave', point, options);
    element.addEventListener('keydown', (event) => this.#press(event), options);
    return () => {
      stopGestures();
      stopper.abort();
    };
  }
}
