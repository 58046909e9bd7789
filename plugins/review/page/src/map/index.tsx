// The map: one for each world, or one of the change between them.
import { useSignal } from '@preact/signals';
import frameIcon from 'editor/graph/icons/frame.svg';
import addIcon from 'editor/theme/icons/add.svg';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Session } from '../state/session.js';
import { t } from '../text/language.js';
import { IconButton } from '../ui/icon.js';
import { Atlas, showsChange } from './atlas.js';
import { Legend, OverlayChoice, Reading, ScaleBar } from './furniture.js';
import './map.css';
import minusIcon from './minus.svg';

function Tools({ session, atlas }: { session: Session; atlas: Atlas }) {
  return (
    <div class="plate map-tools">
      <OverlayChoice session={session} />
      {session.worlds.length > 1 && (
        <button
          type="button"
          class="tool"
          aria-pressed={showsChange.value}
          disabled={!session.overlay.value}
          onClick={() => {
            showsChange.value = !showsChange.value;
          }}
        >
          {t('Difference', '差异')}
        </button>
      )}
      <span class="map-zoom">
        <IconButton icon={addIcon} label={t('Closer', '放大')} onClick={() => atlas.zoom(1)} />
        <IconButton icon={minusIcon} label={t('Further', '缩小')} onClick={() => atlas.zoom(-1)} />
      </span>
      <IconButton
        icon={frameIcon}
        label={t('Show the whole map', '显示整张地图')}
        shortcut="Home"
        onClick={() => atlas.showAll()}
      />
    </div>
  );
}

export function MapView({ session, compact }: { session: Session; compact: boolean }) {
  const sheets = useRef<HTMLDivElement>(null);
  const made = useSignal<Atlas | undefined>(undefined);
  const isCompared = !compact && session.worlds.length > 1;
  const isChange = isCompared && showsChange.value && session.overlay.value !== '';

  useLayoutEffect(() => {
    const atlas = new Atlas(session, sheets.current!, compact, isChange);
    made.value = atlas;
    return () => atlas.dispose();
  }, [session, compact, isChange]);

  const atlas = made.value;
  return (
    <div class={compact ? 'map compact' : isCompared ? 'map compared' : 'map'}>
      <div
        ref={sheets}
        class="map-sheets"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys that move the map.
        tabIndex={0}
        aria-label={t(
          'Map. Arrows pan, + and - zoom, and Enter moves the viewer to the middle.',
          '地图。方向键平移，+ 和 - 缩放，Enter 把观察者移到中央。',
        )}
      >
        <canvas />
        {isCompared && !isChange && <canvas />}
      </div>
      {atlas && !compact && <Tools session={session} atlas={atlas} />}
      {atlas && (
        <div class="map-corner">
          <Reading atlas={atlas} />
          <ScaleBar atlas={atlas} northOffset={session.main.pack.getPackInfo().northOffset} />
          <Legend atlas={atlas} />
        </div>
      )}
    </div>
  );
}
