// The part of the address after "#" holds all that two people need to see the same thing.
import { batch, effect, untracked } from '@preact/signals';
import type { Vec3 } from '../data.js';
import { t } from '../text/language.js';
import { isPlace, isPose, isSeed } from './checks.js';
import { type Session, stages } from './session.js';

/** Safari throws if the address is replaced much more often than this. */
const quietMs = 350;
const mostGraphs = 64;
const parameterPrefix = 'set.';

const partsOf = ({ x, y, z }: Vec3) => [x, y, z];
const numbersOf = (text: string | null) => text?.split(',').map(Number.parseFloat) ?? [];

/** Chats end a link at brackets and the like, and people can read commas and colons. */
function escaped(text: string): string {
  return new URLSearchParams({ _: text })
    .toString()
    .slice(2)
    .replace(/%2C|%3A/g, decodeURIComponent);
}

export function hashOf(session: Session): string {
  const { time, place, camera, span, trial } = session;
  const fields = [
    ['t', session.calendar.iso(time.value)],
    ['at', partsOf(place.value).join()],
  ];
  if (camera.value) {
    const { position, heading, pitch } = camera.value;
    const pose = [...partsOf(position), heading, pitch];
    fields.push(['camera', pose.map((part) => Number(part.toFixed(2))).join()]);
  }
  if (trial.value.seed !== undefined) fields.push(['seed', trial.value.seed]);
  for (const [name, amount] of Object.entries(trial.value.parameters)) {
    fields.push([parameterPrefix + name, String(amount)]);
  }
  const ends = [span.value.from, span.value.to].map((end) => Math.round((end - time.value) / 1000));
  fields.push(
    ['show', session.stage.value],
    ['map', session.overlay.value],
    ['graphs', session.graphs.value.join()],
    ['span', ends.join()],
    ['page', session.review.id],
  );

  return `#${fields.map((field) => field.map(escaped).join('=')).join('&')}`;
}

function readTrial(session: Session, fields: URLSearchParams): void {
  const seed = fields.get('seed');
  const held = session.parameters.flatMap(({ name, min, max }) => {
    const [amount] = numbersOf(fields.get(parameterPrefix + name));
    return Number.isFinite(amount) ? [[name, Math.min(Math.max(amount, min), max)]] : [];
  });
  session.trial.value = {
    seed: isSeed(seed) ? seed : undefined,
    parameters: Object.fromEntries(held),
  };
}

function readViewer(session: Session, fields: URLSearchParams): void {
  const [place, camera] = ['at', 'camera'].map((key) => {
    const [x, y, z, heading, pitch] = numbersOf(fields.get(key));
    return { position: { x, y, z }, heading, pitch };
  });
  if (isPlace(place.position)) {
    session.moveViewer(place.position, isPose(camera) ? camera : undefined);
  }
}

function readShown(session: Session, fields: URLSearchParams): void {
  const stage = stages.find((name) => name === fields.get('show'));
  if (stage && (stage !== 'changes' || session.review.comparison)) session.stage.value = stage;
  const overlay = fields.get('map');
  if (overlay !== null) {
    const isWeather = session.main.data.weathers.some(({ name }) => overlay === `weather.${name}`);
    if (overlay === '' || isWeather || session.main.value(overlay)) session.overlay.value = overlay;
  }
  const graphs = fields.get('graphs')?.split(',', mostGraphs);
  if (graphs) {
    const isNumber = (name: string) => session.main.value(name)?.kind === 'number';
    session.graphs.value = [...new Set(graphs)].filter(isNumber);
  }
  const [from, to] = numbersOf(fields.get('span')).map((seconds) => seconds * 1000);
  if (Number.isFinite(to - from)) session.show(session.time.value + from, to - from);
  if (fields.get('3d') === 'off') session.drawing.value = 'off';
}

/**
 * Takes what makes sense of a link, whichever folder it names, as each reader has the page in
 * another. Gives whether it held a moment.
 */
export function openLink(session: Session, link: string): boolean {
  const fields = new URLSearchParams(link.slice(link.indexOf('#') + 1).trim());
  // A plus sign that was typed by hand arrives as a space.
  const time = session.calendar.parse(fields.get('t')?.replace(' ', '+') ?? '');
  batch(() => {
    if (time !== undefined) {
      session.playing.value = false;
      session.jump(time);
      readTrial(session, fields);
    }
    readViewer(session, fields);
    readShown(session, fields);
  });
  if ((fields.get('page') ?? session.review.id) !== session.review.id) {
    session.tell(
      t(
        'This link was made in another page, so its sender may have seen other weather.',
        '此链接来自另一个页面，发送者看到的天气可能不同。',
      ),
    );
  }
  return time !== undefined;
}

export function followAddress(session: Session): void {
  openLink(session, location.hash);
  let isDue = false;
  let hash = '';
  const write = () => {
    isDue = false;
    try {
      history.replaceState(null, '', hash);
    } catch {
      // A mail program's preview may forbid it. "Copy link" works all the same.
    }
  };
  effect(() => {
    // That is for a reload, and not for a link: the next reader may have a faster machine.
    hash = hashOf(session) + (session.drawing.value === 'off' ? '&3d=off' : '');
    if (!isDue) setTimeout(write, quietMs);
    isDue = true;
  });
  addEventListener('hashchange', ({ newURL }) => untracked(() => openLink(session, newURL)));
}
