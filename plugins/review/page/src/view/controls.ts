// Flies the camera, by mouse, keyboard and touch.
import type { Pose } from '../data.js';
import { onGestures, type Spot } from '../land/gestures.js';
import { aboveGround, cameraOf, floorUnder, homeOf } from '../land/land.js';
import { clamp, degrees, radians, wrapped } from '../land/maths.js';
import type { Session } from '../state/session.js';
import { diagonalTangent } from './lens.js';

/** Along the camera's own axes and upward, in strides; and turns, in degrees. */
type Move = Partial<Record<'ahead' | 'right' | 'up' | 'turn' | 'tilt', number>>;

/** For each second that a key is held. They go by their place on the keyboard. */
const keys = new Map<string, Move>([
  ['KeyW', { ahead: 4 }],
  ['KeyS', { ahead: -4 }],
  ['KeyD', { right: 4 }],
  ['KeyA', { right: -4 }],
  ['KeyE', { up: 3 }],
  ['KeyQ', { up: -3 }],
  ['ArrowRight', { turn: 60 }],
  ['ArrowLeft', { turn: -60 }],
  ['ArrowUp', { tilt: 40 }],
  ['ArrowDown', { tilt: -40 }],
]);
/** What the briefest press counts for. */
const pressSeconds = 0.05;
const ceilingMetres = 30_000;
const roamMetres = 50_000;

export function goTo(session: Session, pose: Pose): void {
  const { position, heading, pitch } = aboveGround(session, pose);
  session.moveViewer(position, { position, heading, pitch });
}

function fly(session: Session, { ahead = 0, right = 0, up = 0, turn = 0, tilt = 0 }: Move): void {
  const { position, heading, pitch } = cameraOf(session);
  const turned = { heading: wrapped(heading + turn, 360), pitch: clamp(pitch + tilt, -89, 89) };
  if (ahead === 0 && right === 0 && up === 0) {
    session.camera.value = { position, ...turned };
    return;
  }
  // A stride grows with the height, so that a street and a continent both take seconds to cross.
  const stride = 3 + 0.3 * (position.y - floorUnder(session, position));
  const [sine, cosine] = [Math.sin(radians(heading)), Math.cos(radians(heading))];
  const level = ahead * Math.cos(radians(pitch));
  const { low, high } = session.main.data.bounds;
  const held = (at: number, axis: number) =>
    clamp(at, low[axis] - roamMetres, high[axis] + roamMetres);
  const moved = {
    x: held(position.x + stride * (level * sine + right * cosine), 0),
    y: Math.min(position.y + stride * (up + ahead * Math.sin(radians(pitch))), ceilingMetres),
    z: held(position.z + stride * (right * sine - level * cosine), 1),
  };
  goTo(session, { position: moved, ...turned });
}

function onKeys(element: HTMLElement, session: Session, onUse: () => void): () => void {
  const stopper = new AbortController();
  const options = { signal: stopper.signal };
  const held = new Set<string>();
  let isFast = false;
  let frame = 0;
  const step = (seconds: number) => {
    const sum: Move = {};
    for (const [part, rate] of [...held].flatMap((code) => Object.entries(keys.get(code)!))) {
      const way = part as keyof Move;
      const boost = isFast && way !== 'turn' && way !== 'tilt' ? 4 : 1;
      sum[way] = (sum[way] ?? 0) + rate * seconds * boost;
    }
    fly(session, sum);
  };
  const goOn = (last: number) => {
    frame = requestAnimationFrame(() => {
      if (held.size === 0) return;
      step(Math.min((performance.now() - last) / 1000, 0.1));
      goOn(performance.now());
    });
  };

  const press = (event: KeyboardEvent) => {
    isFast = event.shiftKey;
    if (event.ctrlKey || event.metaKey || event.altKey) return held.clear();
    if (event.code !== 'Home' && !keys.has(event.code)) return;
    event.preventDefault();
    onUse();
    if (event.code === 'Home') return goTo(session, homeOf(session));
    if (held.has(event.code)) return;
    held.add(event.code);
    step(pressSeconds);
    cancelAnimationFrame(frame);
    goOn(performance.now());
  };
  const release = (event: KeyboardEvent) => {
    isFast = event.shiftKey;
    held.delete(event.code);
  };
  element.addEventListener('keydown', press, options);
  element.addEventListener('keyup', release, options);
  element.addEventListener('blur', () => held.clear(), options);
  return () => {
    stopper.abort();
    cancelAnimationFrame(frame);
  };
}

/** `element` holds the panes. Call the result to stop. */
export function onControls(element: HTMLElement, session: Session, onUse: () => void): () => void {
  const move = (by: Move) => {
    onUse();
    fly(session, by);
  };
  const pan = ({ x, y }: Spot): Move => ({ right: -x / 80, up: y / 80 });
  const stopKeys = onKeys(element, session, onUse);
  const stopGestures = onGestures(element, {
    drag(by, event) {
      if (event.shiftKey || event.buttons > 2) return move(pan(by));
      const { clientWidth, clientHeight } = element.firstElementChild!;
      const pixel = degrees((2 * diagonalTangent) / Math.hypot(clientWidth, clientHeight));
      // The scene follows a finger or the left button. The right one steers, as in the editor.
      const way = event.buttons === 2 ? pixel : -pixel;
      move({ turn: way * by.x, tilt: -way * by.y });
    },
    pinch: (by, stops) => move({ ...pan(by), ahead: 5 * stops }),
    wheel: (notches) => move({ ahead: clamp(notches, -3, 3) }),
  });
  return () => {
    stopKeys();
    stopGestures();
  };
}
