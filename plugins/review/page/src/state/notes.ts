// What a reviewer does with notes.
import { batch } from '@preact/signals';
import { type Note, noteLimits } from '../data.js';
import { t } from '../text/language.js';
import { newNoteId } from './notebook.js';
import { author } from './preferences.js';
import type { Session } from './session.js';

type Pin = Pick<Note, 'time' | 'place' | 'camera' | 'seed' | 'parameters'>;

/** All that decides what the reviewer sees now. */
export function pinOf({ time, place, camera, trial }: Session): Pin {
  const { seed, parameters } = trial.value;
  const held = Object.keys(parameters).length > 0 ? parameters : undefined;
  return { time: time.value, place: place.value, camera: camera.value, seed, parameters: held };
}

/** Whether the form has words that no note has yet. */
export function isWriting({ draft, notebook }: Session): boolean {
  const kept = notebook.own.value.find(({ id }) => id === draft.value?.id);
  const text = draft.value?.text.trim() ?? '';
  return text !== '' && text !== kept?.text;
}

/** Opens the form. A note that is half written stays there. */
export function startNote(session: Session, edited?: Note): void {
  if (!edited && session.notebook.isFull) {
    session.tell(
      t('A page holds at most %1 notes.', '一个页面最多保存 %1 条备注。', noteLimits.notes),
    );
    return;
  }
  batch(() => {
    session.playing.value = false;
    session.panel.value = 'notes';
    if (session.isReading.value) session.stage.value = 'view';
    if (isWriting(session)) return;
    const fresh = { id: newNoteId(), author: author.value, text: '', edited: '' };
    session.draft.value = edited ?? { ...fresh, ...pinOf(session) };
  });
  setTimeout(() => document.getElementById('note-text')?.focus());
}

export function finishNote(session: Session, draft: Note): void {
  // A field's `maxlength` may cut an emoji in two, and half of one cannot be written as UTF-8.
  const clean = (text: string) => text.trim().replace(/\p{Surrogate}/gu, '\ufffd');
  const note = { ...draft, author: clean(draft.author), text: clean(draft.text) };
  batch(() => {
    session.notebook.put({ ...note, edited: new Date().toISOString() });
    author.value = note.author;
    session.draft.value = undefined;
    session.shownNote.value = note.id;
  });
}

export function deleteNote(session: Session, note: Note): void {
  session.notebook.remove(note);
  session.tell(t('The note was deleted.', '备注已删除。'), () => session.notebook.put(note));
}

export function saveNotes(session: Session): void {
  const file = session.notebook.takeFile();
  const stem = [...file.title.replace(/[^\p{L}\p{N}_-]+/gu, ' ').trim()].slice(0, 60).join('');
  const blob = new Blob([`${JSON.stringify(file, null, 2)}\n`], { type: 'application/json' });
  const link = document.createElement('a');
  link.download = `${stem || 'review'}.notes.json`;
  link.href = URL.createObjectURL(blob);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  session.tell(
    t(
      'Send %1, from your downloads, to the designer.',
      '请把下载的 %1 发给设计师。',
      link.download,
    ),
  );
}

/** Asks before the page is left with words that would be lost. */
export function guardNotes(session: Session): void {
  const { unsaved, lasting } = session.notebook;
  addEventListener('beforeunload', (event) => {
    if ((unsaved.value && !lasting.value) || isWriting(session)) event.preventDefault();
  });
}
