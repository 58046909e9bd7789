import { type ComponentChild, h } from 'preact';
import { useMemo } from 'preact/hooks';

const shapes = new Set([
  'svg',
  'g',
  'rect',
  'circle',
  'line',
  'polygon',
  'polyline',
  'path',
  'text',
]);
const looks =
  /^(viewBox|[cr]?[xy][12]?|[rd]|width|height|points|opacity|font-size|text-anchor|(fill|stroke)[a-z-]*)$/;

/** Only shapes and texts pass, so that no name in a chart could ever act as markup. */
function rebuilt(node: Node): ComponentChild {
  if (!(node instanceof Element)) return node.textContent;
  if (!shapes.has(node.localName)) return null;
  const kept = [...node.attributes].filter(({ name }) => looks.test(name));
  const attributes = Object.fromEntries(kept.map(({ name, value }) => [name, value]));
  return h(node.localName, attributes, [...node.childNodes].map(rebuilt));
}

export function Chart({ svg, label }: { svg: string; label: string }) {
  const picture = useMemo(
    () => rebuilt(new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement),
    [svg],
  );
  return (
    <div class="chart" role="img" aria-label={label}>
      {picture}
    </div>
  );
}
