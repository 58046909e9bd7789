import add from 'editor/theme/icons/add.svg';
import trash from 'editor/theme/icons/delete.svg';
import rename from 'editor/theme/icons/rename.svg';
import save from 'editor/theme/icons/save.svg';
import warning from 'editor/theme/icons/warning.svg';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Note, noteLimits } from '../data.js';
import type { ListedNote } from '../state/notebook.js';
import { deleteNote, finishNote, isWriting, pinOf, saveNotes, startNote } from '../state/notes.js';
import type { Session } from '../state/session.js';
import { t } from '../text/language.js';
import { trialText } from '../text/wording.js';
import { Icon, IconButton } from '../ui/icon.js';
import bubble from '../ui/icons/note.svg';

type Props = { session: Session };

function Pin({ session, note }: Props & { note: Note }) {
  const where = [session.regionAt(note.place), trialText(note)].filter(Boolean);
  return (
    <span class="pin">
      <time>{session.calendar.text(note.time)}</time>
      <span>{where.join(' · ')}</span>
    </span>
  );
}

/** The form or the note that had the focus is about to go. */
function keepFocus(): void {
  setTimeout(() => document.getElementById('new-note')?.focus());
}

function NoteForm({ session, draft }: Props & { draft: Note }) {
  const change = (changes: Partial<Note>) => {
    session.draft.value = { ...session.draft.value!, ...changes };
  };
  const pin = pinOf(session);
  const isElsewhere = JSON.stringify({ ...draft, ...pin }) !== JSON.stringify({ ...draft });
  const isEmpty = draft.text.trim() === '';
  const isNew = !session.notebook.own.value.some(({ id }) => id === draft.id);
  const submit = (event: Event) => {
    event.preventDefault();
    if (isEmpty) return;
    finishNote(session, draft);
    keepFocus();
  };
  const cancel = () => {
    if (isWriting(session)) {
      session.tell(t('What you typed was dropped.', '已放弃输入的内容。'), () =>
        startNote(session, draft),
      );
    }
    session.draft.value = undefined;
    keepFocus();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.isComposing) return;
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) submit(event);
    if (event.key === 'Escape') cancel();
  };
  return (
    <form class="note-form" onSubmit={submit} onKeyDown={onKeyDown}>
      <Pin session={session} note={draft} />
      {isElsewhere && (
        <button type="button" class="link" onClick={() => change(pin)}>
          {t('Pin it to what I see now', '改为固定到当前画面')}
        </button>
      )}
      <textarea
        id="note-text"
        rows={3}
        maxLength={noteLimits.text}
        aria-label={t('Note', '备注')}
        placeholder={t('What should the designer know?', '想告诉设计师什么？')}
        value={draft.text}
        onInput={({ currentTarget }) => change({ text: currentTarget.value })}
      />
      <div class="controls">
        <input
          maxLength={noteLimits.author}
          autocomplete="name"
          aria-label={t('Your name', '你的名字')}
          placeholder={t('Your name', '你的名字')}
          value={draft.author}
          onInput={({ currentTarget }) => change({ author: currentTarget.value })}
        />
        <button type="button" class="button" onClick={cancel}>
          {t('Cancel', '取消')}
        </button>
        <button type="submit" class="button primary" title="Ctrl+Enter" disabled={isEmpty}>
          {isNew ? t('Add', '添加') : t('Keep', '保留修改')}
        </button>
      </div>
    </form>
  );
}

function NoteCard({ session, note }: Props & { note: ListedNote }) {
  const card = useRef<HTMLLIElement>(null);
  const isShown = session.shownNote.value === note.id;
  useLayoutEffect(() => {
    if (isShown) card.current!.scrollIntoView({ block: 'nearest' });
  }, [isShown]);
  const remove = () => {
    deleteNote(session, note);
    keepFocus();
  };
  return (
    <li ref={card} class={note.resolved ? 'note resolved' : 'note'} aria-current={isShown}>
      <button type="button" class="note-body" onClick={() => session.goToNote(note)}>
        <Pin session={session} note={note} />
        <span class="note-text">{note.text}</span>
      </button>
      <div class="note-foot">
        <span class="author">{note.author}</span>
        {note.resolved === undefined ? (
          <>
            <IconButton
              icon={rename}
              label={t('Edit', '编辑')}
              onClick={() => startNote(session, note)}
            />
            <IconButton icon={trash} label={t('Delete', '删除')} onClick={remove} />
          </>
        ) : (
          <span class="state">
            {note.resolved ? t('Resolved', '已解决') : t('With the designer', '设计师已收到')}
          </span>
        )}
      </div>
    </li>
  );
}

function SaveBar({ session }: Props) {
  const { own, unsaved, lasting } = session.notebook;
  if (own.value.length === 0) return null;
  return (
    <div class="save-bar">
      {!lasting.value && (
        <p class="warning" role="alert">
          <Icon svg={warning} />
          {t(
            'This browser does not keep your notes. Save them before you close the page.',
            '此浏览器不会保留你的备注。请在关闭页面前保存。',
          )}
        </p>
      )}
      <button
        type="button"
        class={unsaved.value ? 'button primary' : 'button'}
        onClick={() => saveNotes(session)}
      >
        <Icon svg={save} />
        {t('Save notes for the designer', '保存备注，发给设计师')}
      </button>
    </div>
  );
}

function LeftBehind({ session: { notebook } }: Props) {
  const count = notebook.leftBehind().length;
  if (count === 0) return null;
  return (
    <p class="left-behind">
      {t(
        'Unsaved notes from another page with this title: %1.',
        '同名的另一页面中有 %1 条未保存的备注。',
        count,
      )}{' '}
      <button type="button" class="link" onClick={() => notebook.takeLeftBehind()}>
        {t('Bring them here', '移到这里')}
      </button>
    </p>
  );
}

function NoteList({ session }: Props) {
  const notes = session.notebook.all.value;
  return notes.length > 0 ? (
    <ul class="notes">
      {notes.map((note) => (
        <NoteCard key={note.id} session={session} note={note} />
      ))}
    </ul>
  ) : (
    <p class="empty">
      <Icon svg={bubble} />
      {t(
        'A note is pinned to the moment and the place that you see, so the designer can jump straight there.',
        '备注会固定在你正在看的时刻和地点，设计师可以直接跳转过去。',
      )}
    </p>
  );
}

export function NotesPanel({ session }: Props) {
  const draft = session.draft.value;
  return (
    <>
      <div class="scrolls padded">
        {draft ? (
          <NoteForm session={session} draft={draft} />
        ) : (
          <button
            id="new-note"
            type="button"
            class="button wide"
            onClick={() => startNote(session)}
          >
            <Icon svg={add} />
            {t('New note, here and now', '在此时此地添加备注')}
          </button>
        )}
        <LeftBehind session={session} />
        <NoteList session={session} />
      </div>
      <SaveBar session={session} />
    </>
  );
}
