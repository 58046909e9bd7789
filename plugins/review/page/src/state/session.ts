import { batch, computed, signal } from '@preact/signals';
import type { Note, Pose, Review, Value, Vec3 } from '../data.js';
import { Calendar, minuteMs } from './calendar.js';
import { Notebook } from './notebook.js';
import { LiveWorld, type Trial } from './world.js';

/** The stretch of time that the timeline shows. */
export interface Span {
  from: number;
  to: number;
}

export const stages = ['view', 'map', 'report', 'changes'] as const;
/** On a phone the timeline's rows take turns with the other panels. */
export type Panel = 'timeline' | 'values' | 'try' | 'notes';
export type Stage = (typeof stages)[number];

/** All that the parts of the page share. Positions are in map space. */
export class Session {
  /** Whole game milliseconds. Change it with `seek`. */
  readonly time = signal(0);
  readonly playing = signal(false);
  /** Game seconds a real second, while playing. */
  readonly pace = signal(60);
  readonly span = signal<Span>({ from: 0, to: 1 });
  /** Where the values are read. */
  readonly place = signal<Vec3>({ x: 0, y: 0, z: 0 });
  /** Until it is set, the view chooses a pose that shows the place. */
  readonly camera = signal<Pose | undefined>(undefined);
  /** The value that colours the map, or nothing. */
  readonly overlay = signal('temperature');
  readonly trial = signal<Trial>({ parameters: {} });
  readonly stage = signal<Stage>('view');
  readonly panel = signal<Panel>('timeline');
  readonly dialog = signal<'jump' | 'link' | 'help' | undefined>(undefined);
  /** Whether there is a 3D view: the reader may turn it off, and the browser may be unable. */
  readonly drawing = signal<'on' | 'off' | 'unable'>('on');
  /** The values that have a row in the timeline. */
  readonly graphs = signal<readonly string[]>(['temperature', 'precipitation']);
  /** The id of the note that was last gone to. */
  readonly shownNote = signal<string | undefined>(undefined);
  /** The note that is being written or edited. */
  readonly draft = signal<Note | undefined>(undefined);
  /** A long search that is under way, and the share of it that is done. */
  readonly search = signal<{ text: string; share: number; cancel(): void } | undefined>(undefined);
  /** A passing message. See `tell`. */
  readonly message = signal<{ text: string; undo?: () => void } | undefined>(undefined);

  /** The project; or the one before, and the one after. */
  readonly worlds: readonly LiveWorld[];
  /** The only one, or the one after. Its calendar counts. */
  readonly main: LiveWorld;
  /** Of either world. */
  readonly parameters: readonly Value[];
  readonly calendar: Calendar;
  readonly notebook: Notebook;
  /** The map stands in for a 3D view that is not there. */
  readonly shownStage = computed(() =>
    this.stage.value === 'view' && this.drawing.value !== 'on' ? 'map' : this.stage.value,
  );
  /** A report takes the whole page, with no timeline. */
  readonly isReading = computed(() => ['report', 'changes'].includes(this.stage.value));
  /** The uppermost region at the place. */
  readonly region = computed(() => this.regionAt(this.place.value));

  constructor(readonly review: Review) {
    this.worlds = review.worlds.map((world, index) => {
      const role = review.worlds.length === 1 ? 'only' : index === 0 ? 'before' : 'after';
      return new LiveWorld(world, role, review.terrains[world.terrain ?? -1], this);
    });
    this.main = this.worlds[this.worlds.length - 1];
    const values = review.worlds.flatMap((world) => world.values);
    const parameters = values.filter(({ role }) => role === 'parameter');
    this.parameters = [...new Map(parameters.map((value) => [value.name, value])).values()];
    this.calendar = new Calendar(this.main.pack, review.phrases.calendar);
    this.notebook = new Notebook(review);
    const { time, place, camera } = review.start;
    const { dayMs } = this.calendar;
    this.seek(time);
    this.span.value = { from: time - 2 * dayMs, to: time + 5 * dayMs };
    this.place.value = place;
    this.camera.value = camera;
    this.pace.value = this.main.pack.getPackInfo().pace || 60;
  }

  seek(time: number): void {
    this.time.value = this.calendar.held(Math.round(time));
  }

  /** Seeks, and brings the moment into the timeline's view. */
  jump(time: number): void {
    batch(() => {
      this.seek(time);
      const { from, to } = this.span.value;
      const now = this.time.value;
      if (now < from || now > to) this.show(now - (to - from) * 0.3, to - from);
    });
  }

  show(from: number, length: number): void {
    const { first, last } = this.calendar;
    const shown = this.#shownLength(length);
    const start = Math.min(Math.max(from, first), last - shown);
    this.span.value = { from: start, to: start + shown };
  }

  /** Shows a longer or shorter time, and keeps one moment where it is: by default the playhead. */
  zoom(factor: number, around?: number): void {
    const { from, to } = this.span.value;
    const now = this.time.value;
    const moment = around ?? now;
    const share =
      around === undefined && (now < from || now > to) ? 0.5 : (moment - from) / (to - from);
    const length = this.#shownLength((to - from) * factor);
    this.show(moment - share * length, length);
  }

  /** Moves the place and the camera as one. */
  moveViewer(place: Vec3, camera: Pose | undefined): void {
    batch(() => {
      this.place.value = place;
      this.camera.value = camera;
    });
  }

  /** Shows just what the note's author saw. */
  goToNote(note: Note): void {
    batch(() => {
      this.playing.value = false;
      this.jump(note.time);
      this.moveViewer(note.place, note.camera);
      const trial = { seed: note.seed, parameters: note.parameters ?? {} };
      if (JSON.stringify(trial) !== JSON.stringify(this.trial.value)) this.trial.value = trial;
      this.shownNote.value = note.id;
      this.panel.value = 'notes';
    });
  }

  regionAt(place: Vec3): string | undefined {
    const sampler = this.main.sampler.value;
    return this.main.data.regions.findLast(
      ({ name, enabled }) => enabled && sampler.getRegionWeight(name, place) >= 0.5,
    )?.name;
  }

  /** Shows a sentence for a few seconds, and reads it out. */
  tell(text: string, undo?: () => void): void {
    this.message.value = { text, undo };
  }

  #shownLength(length: number): number {
    return Math.min(Math.max(length, minuteMs), 12 * this.calendar.yearMs);
  }
}
