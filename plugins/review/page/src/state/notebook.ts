import { computed, signal } from '@preact/signals';
import { type Note, type NotesFile, noteLimits, type Review } from '../data.js';
import { isNote } from './checks.js';
import { readStored, store, storedKeys } from './storage.js';

/** `resolved` is there if the designer has imported the note. */
export type ListedNote = Note & { resolved?: boolean };

const keyPrefix = 'almanac-review-notes-';

interface Kept {
  notes: readonly Note[];
  /** Changed since the file was last saved. */
  unsaved: boolean;
}

export function newNoteId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The reviewer's notes on one page, which the browser keeps if it will. */
export class Notebook {
  readonly #review: Review;
  readonly #key: string;
  readonly #kept = signal<Kept>({ notes: [], unsaved: false });
  /** False once the browser has refused to keep them. */
  readonly lasting = signal(true);
  readonly own = computed(() => this.#kept.value.notes);
  readonly unsaved = computed(() => this.#kept.value.unsaved && this.own.value.length > 0);
  /** With those that the designer has imported, by their moments. */
  readonly all = computed<ListedNote[]>(() => {
    const notes = [...this.#review.notes, ...this.own.value];
    const byId = new Map(notes.map((note) => [note.id, note]));
    return [...byId.values()].sort((a, b) => a.time - b.time);
  });

  constructor(review: Review) {
    this.#review = review;
    this.#key = keyPrefix + review.id;
    this.#reread();
    addEventListener('storage', ({ key }) => key === this.#key && this.#reread());
  }

  get isFull(): boolean {
    return this.own.value.length >= noteLimits.notes;
  }

  /**
   * Notes that were never saved from other pages with this title. The designer may have replaced
   * such a page with this one, and they would then be out of reach.
   */
  leftBehind(): Note[] {
    const listed = new Set(this.all.value.map(({ id }) => id));
    const notes = this.#otherPages()
      .flatMap((page) => page.notes)
      .filter(({ id }) => !listed.has(id));
    return this.own.value.length + notes.length <= noteLimits.notes ? notes : [];
  }

  takeLeftBehind(): void {
    const found = this.leftBehind();

    this.#change((notes) => [...notes, ...found]);
    if (!this.lasting.value) return;
    for (const { key, ...kept } of this.#otherPages()) store(key, { ...kept, unsaved: false });
  }

  /** Adds it, or replaces the one with its id. */
  put(note: Note): void {
    this.#change((notes) => [...notes.filter(({ id }) => id !== note.id), note]);
  }

  remove(note: Note): void {
    this.#change((notes) => notes.filter(({ id }) => id !== note.id));
  }

  /** The file for the designer. From now on the notes count as saved. */
  takeFile(): NotesFile {
    this.#change((notes) => notes, false);
    const notes = this.own.value.toSorted((a, b) => a.time - b.time);
    return { almanac_notes: 1, title: this.#review.title, notes };
  }

  #otherPages() {
    const { title } = this.#review;
    const keys = storedKeys().filter((key) => key.startsWith(keyPrefix) && key !== this.#key);
    return keys.flatMap((key) => {
      const found = readStored(key);
      return found?.title === title && found.unsaved && Array.isArray(found.notes)
        ? [{ key, title, notes: found.notes.filter(isNote) }]
        : [];
    });
  }

  #reread(): void {
    // Storage that has refused a change is behind what is here.
    const found = this.lasting.value ? readStored(this.#key) : undefined;
    if (Array.isArray(found?.notes)) {
      const notes = found.notes.filter(isNote).slice(0, noteLimits.notes);
      this.#kept.value = { notes, unsaved: found.unsaved !== false };
    }
  }

  #change(edit: (notes: readonly Note[]) => readonly Note[], unsaved = true): void {
    // The page may be open in another tab too.
    this.#reread();
    this.#kept.value = { notes: edit(this.own.value), unsaved };
    this.lasting.value = store(this.#key, { ...this.#kept.value, title: this.#review.title });
  }
}
