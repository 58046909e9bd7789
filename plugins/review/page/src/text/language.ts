import { signal } from '@preact/signals';
import { fill, type Language, type Words } from '../data.js';

export const language = signal<Language>('en');

/** In the reader's language, with `parts` in its gaps. Whatever calls it follows a change. */
export function say(words: Words, ...parts: (string | number)[]): string {
  const pattern = words[language.value];
  return parts.length > 0 ? fill(pattern, ...parts.map(String)) : pattern;
}

/** A text is written beside its translation, so that neither can be forgotten. */
export function t(en: string, zh: string, ...parts: (string | number)[]): string {
  return say({ en, zh }, ...parts);
}
