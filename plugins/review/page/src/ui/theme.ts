// The editor's palette, for canvases. base.css has the same for the rest.

export const colors = {
  canvas: '#14171c',
  panel: '#1c2027',
  raised: '#272c36',
  border: '#333a46',
  grid: '#22272f',
  text: '#dce1e8',
  dim: '#98a2b1',
  accent: '#5aa9f0',
  selected: '#2b4766',
  playhead: '#f2b14c',
  warning: '#e8c15a',
  error: '#f0716b',
  good: '#8fd694',
  water: '#7cc7dd',
} as const;

export const fontFamily = '"Inter Page", system-ui, "PingFang SC", "Microsoft YaHei", sans-serif';
export const font = `500 11px ${fontFamily}`;
