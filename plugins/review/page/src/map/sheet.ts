// One world's map, on one canvas.
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Bounds } from '../data.js';
import { cameraOf, type Land } from '../land/land.js';
import type { Session } from '../state/session.js';
import { inSlices } from '../state/slices.js';
import { colors } from '../ui/theme.js';
import type { Field } from './field.js';
import { contextOf, Frame } from './frame.js';
import { paintPins, paintSight, paintStorms, paintViewer, paintWinds } from './marks.js';
import { drawRelief, type Relief } from './relief.js';
import {
  type Outline,
  outlinesOf,
  paintHighlight,
  paintNames,
  paintOutlines,
  paintWater,
} from './shapes.js';

export interface Subject {
  frame: ReadonlySignal<Frame | undefined>;
  field: ReadonlySignal<Field | undefined>;
  /** The name of the region under the pointer. */
  pointed: ReadonlySignal<string | undefined>;
}

const pixelRatio = () => Math.min(devicePixelRatio, 2);

/** Names are drawn again in the page's own font, once that has loaded. */
const hasFont = signal(false);

export class Sheet {
  readonly outlines: Outline[];
  /** All the land, roughly, to show around the sharp part while the map moves. */
  readonly #whole = signal<Relief | undefined>(undefined);
  readonly #sharp = signal<Relief | undefined>(undefined);
  readonly #picture = signal<HTMLImageElement | undefined>(undefined);
  readonly #stops: (() => void)[];

  /** `layer` is which of the field's it shows. */
  constructor(
    session: Session,
    readonly land: Land,
    readonly canvas: HTMLCanvasElement,
    subject: Subject,
    layer: number,
  ) {
    const { picture, regions } = land.world.data;
    this.outlines = outlinesOf(regions);
    void document.fonts.ready.then(() => {
      hasFont.value = true;
    });
    if (picture) {
      const image = Object.assign(new Image(), { src: picture.url });
      image.onload = () => {
        this.#picture.value = image;
      };
    }
    const isColored = computed(() => subject.field.value !== undefined);
    // Thousands of outlines are too slow to draw again for each step of the playhead.
    const shapes = computed(() => this.#drawShapes(subject.frame.value, isColored.value));
    let request = 0;
    this.#stops = [
      effect(() => {
        const bounds = land.ground.value?.bounds;
        return bounds && this.#orderRelief(Frame.around(bounds, 320, 320), 1, this.#whole);
      }),
      effect(() => {
        const frame = subject.frame.value;
        const ratio = frame && Math.min(pixelRatio(), Math.sqrt(1e6 / frame.width / frame.height));
        return land.ground.value && frame && this.#orderRelief(frame, ratio!, this.#sharp);
      }),
      effect(() => {
        const { time, place, notebook, shownNote, trial } = session;
        const own = [subject.frame, subject.field, subject.pointed, hasFont];
        const pictures = [this.#whole, this.#sharp, this.#picture];
        for (const source of [time, place, notebook.all, shownNote, trial, ...own, ...pictures]) {
          void source.value;
        }
        cameraOf(session);
        cancelAnimationFrame(request);
        request = requestAnimationFrame(() => this.#paint(session, subject, layer, shapes.peek()));
      }),
      () => cancelAnimationFrame(request),
    ];
  }

  dispose(): void {
    for (const stop of this.#stops) stop();
  }

  #orderRelief(frame: Frame, ratio: number, result: { value: Relief | undefined }): () => void {
    const steps = drawRelief(this.land, frame, ratio);
    return inSlices(function* () {
      result.value = yield* steps;
    });
  }

  #drawShapes(frame: Frame | undefined, isColored: boolean): HTMLCanvasElement | undefined {
    if (!frame) return;
    void hasFont.value;
    const ratio = pixelRatio();
    const context = contextOf(Math.ceil(frame.width * ratio), Math.ceil(frame.height * ratio));
    context.scale(ratio, ratio);
    paintWater(context, frame, this.land, isColored || this.land.world.data.picture ? 0.4 : 0.85);
    paintOutlines(context, frame, this.outlines, !isColored);
    paintNames(context, frame, this.outlines);
    return context.canvas;
  }

  #paint(session: Session, subject: Subject, layer: number, shapes?: HTMLCanvasElement): void {
    const frame = subject.frame.peek();
    if (!frame || !shapes) return;
    const { canvas, land } = this;
    if (canvas.width !== shapes.width) canvas.width = shapes.width;
    if (canvas.height !== shapes.height) canvas.height = shapes.height;
    const context = canvas.getContext('2d')!;
    const ratio = pixelRatio();
    const lay = (image: CanvasImageSource, bounds: Bounds) =>
      context.drawImage(image, ...frame.toBox(bounds));
    const layRelief = (part: 'tints' | 'seas' | 'shades') => {
      const [whole, sharp] = [this.#whole.peek(), this.#sharp.peek()];
      const around = new Path2D();
      around.rect(0, 0, frame.width, frame.height);
      if (sharp) around.rect(...frame.toBox(sharp.bounds));
      context.save();
      context.clip(around, 'evenodd');
      if (whole) lay(whole[part], whole.bounds);
      context.restore();
      if (sharp) lay(sharp[part], sharp.bounds);
    };

    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.fillStyle = colors.canvas;
    context.fillRect(0, 0, frame.width + 1, frame.height + 1);
    // As in the editor, the designer's own picture takes the place of the built-in valley.
    const { picture } = land.world.data;
    const hasRelief = !picture || land.world.terrain !== undefined;
    if (hasRelief) layRelief('tints');
    const image = this.#picture.peek();
    if (picture && image) lay(image, picture.bounds);
    const field = subject.field.peek();
    const colored = field?.layers[layer];
    context.globalAlpha = 0.72;
    if (field && colored) lay(colored.picture, field.bounds);
    context.globalAlpha = 0.94;
    if (hasRelief && field?.shown.isOfLand && land.isReadOnGround.peek()) layRelief('seas');
    context.globalAlpha = 1;
    if (hasRelief) layRelief('shades');

    const pointed = this.outlines.find(({ region }) => region.name === subject.pointed.peek());
    if (pointed) paintHighlight(context, frame, pointed);
    paintWinds(context, frame, colored?.winds ?? []);
    paintSight(context, frame, cameraOf(session));
    context.drawImage(shapes, 0, 0, shapes.width / ratio, shapes.height / ratio);
    paintStorms(context, frame, land.world.sampler.peek().getStorms(session.time.peek()));
    paintViewer(context, frame, session.place.peek());
    paintPins(context, frame, session.notebook.all.peek(), session.shownNote.peek());
  }
}
