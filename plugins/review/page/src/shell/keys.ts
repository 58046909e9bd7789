// The keys that work anywhere outside a field. Most are the editor's.
import { openLink } from '../state/address.js';
import { goToDifference, stepDay, stepHour } from '../state/jumps.js';
import { startNote } from '../state/notes.js';
import type { Session } from '../state/session.js';

const fields = 'dialog, textarea, select, input:not([type=range], [type=checkbox])';
const pressable = 'button, summary, input';

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Whether the key meant anything. */
function act(session: Session, event: KeyboardEvent): boolean {
  const key = event.key.toLowerCase();

  if (key === '?') session.dialog.value = 'help';
  else if (key === 'm') startNote(session);
  else if (key === 'escape' && session.search.value) session.search.value.cancel();
  else if (session.isReading.value) return false;
  else if (key === ' ') session.playing.value = !session.playing.value;
  else if (key === ',' || key === '.') stepHour(session, key === ',' ? -1 : 1);
  else if (key === '[' || key === ']') stepDay(session, key === '[' ? -1 : 1);
  else if (key === '+' || key === '=') session.zoom(0.5);
  else if (key === '-') session.zoom(2);
  else if (key === 'j') session.dialog.value = 'jump';
  else if (key === 'n' && session.worlds.length > 1)
    goToDifference(session, event.shiftKey ? -1 : 1);
  else return false;
  return true;
}

export function listenToKeys(session: Session): void {
  // Space presses a button that the keyboard reached, but plays after one was only clicked.
  let isPointing = false;
  addEventListener('pointerdown', () => {
    isPointing = true;
  });
  addEventListener('keydown', (event) => {
    if (event.key === 'Tab') isPointing = false;
    const isChord =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
    const presses = event.key === ' ' && !isPointing && isIn(event, pressable);
    if (event.defaultPrevented || isChord || presses || isIn(event, fields)) return;
    if (act(session, event)) event.preventDefault();
  });
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!isIn(event, fields) && text.includes('#t=')) openLink(session, text);
  });
}
