// What belongs to the reader and not to a world, and so stays out of the address.
import { effect, signal } from '@preact/signals';
import { language } from '../text/language.js';
import { readStored, store } from './storage.js';

export const usUnits = signal(false);
export const welcomed = signal(false);
export const author = signal('');

const key = 'almanac-review';

export function keepPreferences(): void {
  const kept = readStored(key) ?? {};
  const asked = String(kept.language ?? navigator.language);
  language.value = asked.startsWith('zh') ? 'zh' : 'en';
  usUnits.value = kept.usUnits === true;
  welcomed.value = kept.welcomed === true;
  author.value = typeof kept.author === 'string' ? kept.author : '';
  effect(() => {
    document.documentElement.lang = language.value === 'zh' ? 'zh-CN' : 'en';
    store(key, { language, usUnits, welcomed, author });
  });
}
