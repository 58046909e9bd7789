// Decides when to draw: quick pictures while anything changes, one full picture when all is still,
// and then nothing.
import { effect, signal } from '@preact/signals';
import { cameraOf } from '../land/land.js';
import { type Stagehand, startStagehand } from '../land/stage_module.js';
import type { Session } from '../state/session.js';
import { type Effort, Pacer, stillEffort } from './effort.js';
import { cartAt, flashAt, landLook, seasonAt } from './moment.js';
import { type Order, Painter } from './painter.js';
import type { Pane } from './pane.js';

/** Lightning is shown unless the reader has asked their system for less motion. */
export const flashes = signal(!matchMedia('(prefers-reduced-motion: reduce)').matches);

const settleMs = 250;
/** As in the editor, nothing flashes at over this many times the usual pace. */
const fastestFlashes = 30;
/** The points along a side of the grids on which the climate around the camera is read. */
const coverSides = { moving: 15, still: 49 };
const airSides = { moving: 19, still: 45 };
/** The page's own work gets a turn this often. */
const sliceMs = 8;
/** A context that is lost so often with no picture finished will never give one. */
const mostLosses = 3;

/** These outlast the view, as their shaders and meshes are slow to make. */
let studio: { painter: Painter; pacer: Pacer } | undefined;
let stagehand: Promise<Stagehand> | undefined;
let lastRun: Promise<unknown> = Promise.resolve();

const nextFrame = () => new Promise(requestAnimationFrame);
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export class Projector {
  readonly state = signal<'starting' | 'moving' | 'still'>('starting');
  readonly #session: Session;
  readonly #panes: Pane[];
  readonly #stopWatching: () => void;
  #isStale = true;
  #isStopped = false;
  #isSettling = false;
  #wake = () => {};

  constructor(session: Session, panes: Pane[], onFail: (error: unknown) => void) {
    this.#session = session;
    this.#panes = panes;
    const resizing = new ResizeObserver(() => this.#noteChange());
    resizing.observe(panes[0].canvas);
    const stopEffect = effect(() => {
      const { time, playing, trial } = session;
      void [time.value, playing.value, trial.value, flashes.value, cameraOf(session)];
      this.#noteChange();
    });
    this.#stopWatching = () => {
      resizing.disconnect();
      stopEffect();
    };
    lastRun = lastRun.then(() => this.#run()).catch(onFail);
  }

  stop(): void {
    this.#isStopped = true;
    this.#stopWatching();
    this.#noteChange();
    for (const pane of this.#panes) pane.dispose();
  }

  #noteChange(): void {
    this.#isStale = true;
    if (this.state.peek() === 'still') this.state.value = 'moving';
    if (this.#isSettling) for (const pane of this.#panes) pane.stopReading();
    this.#wake();
  }

  /** Resolves at the next change, or else after a time. */
  #change(ms?: number): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
      if (this.#isStale) resolve();
      else if (ms !== undefined) setTimeout(resolve, ms);
    });
  }

  async #run(): Promise<void> {
    stagehand ??= startStagehand();
    const [hand] = await Promise.all([stagehand, ...this.#panes.map(({ land }) => land.whenMade)]);
    let losses = 0;
    while (!this.#isStopped) {
      if (studio?.painter.isLost) {
        studio = undefined;
        if (++losses > mostLosses) throw new Error('WebGL keeps losing its context.');
        await pause(500 * losses);
      }
      if (!studio) {
        const painter = new Painter();
        studio = { painter, pacer: new Pacer(painter.isSoftware) };
      }
      const { painter, pacer } = studio;
      await nextFrame();
      this.#isStale = false;
      const ms = await this.#draw(painter, hand, pacer.effort, false);
      if (ms !== undefined) {
        pacer.note(ms);
        this.state.value = 'moving';
      }
      await this.#change(settleMs);
      if (!this.#isStale && !this.#session.playing.peek() && (await this.#settle(painter, hand))) {
        losses = 0;
        this.state.value = 'still';
      }
      if (!painter.isLost) await this.#change();
    }
  }

  async #settle(painter: Painter, hand: Stagehand): Promise<boolean> {
    const time = this.#session.time.peek();
    const { position } = cameraOf(this.#session);
    this.#isSettling = true;
    await Promise.all(this.#panes.map((pane) => pane.readCover(time, position, coverSides.still)));
    this.#isSettling = false;
    const { clientWidth, clientHeight } = this.#panes[0].canvas;
    const effort = stillEffort(painter.isSoftware, clientWidth * clientHeight);
    return (await this.#draw(painter, hand, effort, true)) !== undefined;
  }

  /** Gives the milliseconds that the pictures took, or nothing if they were given up. */
  async #draw(painter: Painter, hand: Stagehand, effort: Effort, isStill: boolean) {
    const isGivenUp = () => this.#isStopped || painter.isLost || (isStill && this.#isStale);
    for (const { land } of this.#panes) if (!isGivenUp()) await painter.prepare(land, effort);
    if (isGivenUp() || this.#panes[0].canvas.clientHeight === 0) return;
    const started = performance.now();
    // Both halves show one moment from one place, however long the first takes.
    const time = this.#session.time.peek();
    const pose = cameraOf(this.#session);
    for (const pane of this.#panes) {
      if (!isStill && !pane.isReading) void pane.readCover(time, pose.position, coverSides.moving);
      const order = { ...this.#read(pane, hand, time, pose, isStill), effort };
      const steps = function* () {
        const side = isStill ? airSides.still : airSides.moving;
        const air = yield* pane.readAir(order.world, pose.position, side);
        yield* painter.paint({ ...order, air });
      };
      let rested = performance.now();
      for (const isPass of steps()) {
        // In software a full picture takes seconds, and must not keep a newer one waiting.
        const isLong = performance.now() > rested + sliceMs || (isPass && painter.isSoftware);
        if (!isStill || !isLong) continue;
        await painter.drawn();
        if (isGivenUp()) return;
        rested = performance.now();
      }
      // A copy from a renderer in software would hold up the page until it is drawn.
      if (painter.isSoftware) await painter.drawn();
      if (isGivenUp()) return;
      pane.show(painter.canvas);
    }
    await painter.drawn();
    return isGivenUp() ? undefined : performance.now() - started;
  }

  #read(pane: Pane, hand: Stagehand, time: number, pose: Order['pose'], isStill: boolean) {
    const { calendar, playing } = this.#session;
    const { land, canvas, cover } = pane;
    const world = pane.worldAt(time);
    // The real clock goes by the game's, so that a moment has its own drops and its own bolt.
    const usual = land.world.pack.getPackInfo().pace || 60;
    const pace = playing.peek() ? Math.abs(this.#session.pace.peek()) : usual;
    const seconds = time / 1000 / pace;
    const mayFlash =
      flashes.peek() && (isStill || playing.peek()) && pace <= fastestFlashes * usual;
    const flash = mayFlash ? flashAt(world, hand, pose.position, time, pace) : undefined;
    const later = calendar.held(Math.round(time + calendar.yearMs / 4));
    const season = seasonAt(world, pose.position, time, later);
    const look = { ...landLook(land.world.data, season), ...cartAt(hand, seconds) };
    const size = { width: Math.max(canvas.clientWidth, 1), height: canvas.clientHeight };
    return { land, world, moment: { time, seconds, flash }, pose, size, isStill, cover, look };
  }
}
