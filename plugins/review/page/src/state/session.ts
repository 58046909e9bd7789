import { batch, computed, signal } from '@preact/signals';
import type { Note, Pose, Review, Vec3 } from '../data.js';
import { Calendar } from './calendar.js';
import { Notebook } from './notebook.js';
import { LiveWorld, type Trial } from './world.js';

/** The stretch of time that the timeline shows. */
export interface Span {
  from: number;
  to: number;
}

export const panels = ['values', 'try', 'notes'] as const;
export const stages = ['view', 'map', 'report', 'changes'] as const;
export type Panel = (typeof panels)[number];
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
  readonly panel = signal<Panel>('values');
  /** The values that have a row in the timeline. */
  readonly graphs = signal<readonly string[]>(['temperature', 'precipitation']);
  /** The id of the note that was last gone to. */
  readonly shownNote = signal<string | undefined>(undefined);
  /** A passing message. See `tell`. */
  readonly message = signal<{ text: string; undo?: () => void } | undefined>(undefined);

  /** The project; or the one before, and the one after. */
  readonly worlds: readonly LiveWorld[];
  /** The only one, or the one after. Its calendar counts. */
  readonly main: LiveWorld;
  readonly calendar: Calendar;
  readonly notebook: Notebook;
  /** The uppermost region at the place. */
  readonly region = computed(() => this.regionAt(this.place.value));

  constructor(readonly review: Review) {
    this.worlds = review.worlds.map((world, index) => {
      const role = review.worlds.length === 1 ? 'only' : index === 0 ? 'before' : 'after';
      return new LiveWorld(world, role, review.terrains[world.terrain ?? -1], this);
    });
    this.main = this.worlds[this.worlds.length - 1];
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

  /** The timeline shows from a minute to a dozen years. */
  show(from: number, length: number): void {
    const { first, last, yearMs } = this.calendar;
    const shown = Math.min(Math.max(length, 60_000), 12 * yearMs, last - first);
    const start = Math.min(Math.max(from, first), last - shown);
    this.span.value = { from: start, to: start + shown };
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
}
