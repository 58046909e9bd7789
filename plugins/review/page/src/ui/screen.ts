import { signal } from '@preact/signals';

/** As in the style sheets. */
const narrow = matchMedia('(max-width: 760px)');

export const isPhone = signal(narrow.matches);
narrow.addEventListener('change', () => {
  isPhone.value = narrow.matches;
});

/** Rises when the page's font has been read, so that canvases write their texts again. */
export const fontsRead = signal(0);
document.fonts.addEventListener('loadingdone', () => {
  fontsRead.value++;
});
