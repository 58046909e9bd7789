// The 3D view: one picture for each world, all from one camera.
import { useSignal } from '@preact/signals';
import bookmarkIcon from 'editor/theme/icons/bookmark.svg';
import homeIcon from 'editor/theme/icons/home.svg';
import lightningIcon from 'editor/theme/icons/lightning.svg';
import { useEffect, useRef } from 'preact/hooks';
import { cameraOf, homeOf, landOf } from '../land/land.js';
import { wrapped } from '../land/maths.js';
import type { Session } from '../state/session.js';
import { t } from '../text/language.js';
import { Icon, IconButton } from '../ui/icon.js';
import { goTo, onControls } from './controls.js';
import { Pane } from './pane.js';
import { flashes, Projector } from './projector.js';
import './view.css';

function Bookmarks({ session }: { session: Session }) {
  const { bookmarks } = session.main.data;
  const camera = cameraOf(session);
  const shown = bookmarks.findIndex(
    ({ position: { x, z }, heading, pitch }) =>
      Math.hypot(x - camera.position.x, z - camera.position.z, pitch - camera.pitch) < 0.5 &&
      wrapped(heading - camera.heading + 0.5, 360) < 1,
  );
  if (bookmarks.length === 0) return null;
  return (
    <label class="view-bookmarks">
      <Icon svg={bookmarkIcon} />
      <select
        aria-label={t('Bookmarks', '书签')}
        value={shown}
        onChange={({ currentTarget }) => goTo(session, bookmarks[Number(currentTarget.value)])}
      >
        <option value={-1} disabled hidden>
          {t('Free camera', '自由相机')}
        </option>
        {bookmarks.map(({ name }, index) => (
          <option key={name} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function View({ session, onFail }: { session: Session; onFail: () => void }) {
  const panes = useRef<HTMLDivElement>(null);
  const projector = useSignal<Projector | undefined>(undefined);
  const hasFlown = useSignal(false);

  useEffect(() => {
    const element = panes.current!;
    const canvases = [...element.querySelectorAll('canvas')];
    const all = session.worlds.map((world, i) => new Pane(landOf(world), canvases[i]));
    projector.value = new Projector(session, all, (error) => {
      console.warn(error);
      onFail();
    });
    const stopControls = onControls(element, session, () => {
      hasFlown.value = true;
    });
    return () => {
      stopControls();
      projector.value?.stop();
    };
  }, [session]);

  const state = projector.value?.state.value ?? 'starting';
  const help = matchMedia('(pointer: coarse)').matches
    ? t('Drag to look, pinch to move', '拖动环顾，捏合移动')
    : t('Drag to look. Wheel or W A S D to move', '拖动环顾，用滚轮或 W A S D 移动');
  return (
    <div class="view" data-state={state}>
      <div
        ref={panes}
        class="view-panes"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys that fly the camera.
        tabIndex={0}
        aria-busy={state !== 'still'}
        aria-label={t(
          '3D view. Arrows look around, W A S D move, E and Q rise and sink.',
          '3D 视图。方向键环顾，W A S D 移动，E 和 Q 升降。',
        )}
      >
        {session.worlds.map(({ role }) => (
          <canvas key={role} width={1} height={1} />
        ))}
      </div>
      {state === 'starting' ? (
        <p class="view-waiting">{t('Building the landscape…', '正在生成地景…')}</p>
      ) : (
        !hasFlown.value && <p class="view-help">{help}</p>
      )}
      <div class="plate view-tools">
        <Bookmarks session={session} />
        <IconButton
          icon={homeIcon}
          label={t('Default view', '默认视角')}
          shortcut="Home"
          onClick={() => goTo(session, homeOf(session))}
        />
        <IconButton
          icon={lightningIcon}
          label={t('Lightning flashes', '闪电闪光')}
          pressed={flashes.value}
          onClick={() => {
            flashes.value = !flashes.value;
          }}
        />
      </div>
    </div>
  );
}
