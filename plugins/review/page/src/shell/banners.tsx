import warning from 'editor/theme/icons/warning.svg';
import { welcomed } from '../state/preferences.js';
import type { Session } from '../state/session.js';
import { t } from '../text/language.js';
import { Icon } from '../ui/icon.js';

/** For a reader's first page. */
function Welcome() {
  if (welcomed.value) return null;
  const dismiss = () => {
    welcomed.value = true;
  };
  return (
    <div class="welcome">
      <p>
        {t(
          "This is the game's weather, at any moment and place.",
          '这是游戏在任意时刻、任意地点的天气。',
        )}
      </p>
      <ol>
        <li>{t('Drag along the timeline', '沿时间线拖动')}</li>
        <li>{t('Pick a place on the map', '在地图上选择地点')}</li>
        <li>{t('Add notes, and send them back', '添加备注并发回')}</li>
      </ol>
      <button type="button" class="button" onClick={dismiss}>
        {t('Got it', '知道了')}
      </button>
    </div>
  );
}

export function Banners({ session }: { session: Session }) {
  return (
    <div class="banners">
      <Welcome />
      {session.drawing.value === 'unable' && (
        <p class="no-view" role="status">
          <Icon svg={warning} />
          {t(
            'This browser cannot draw the 3D view, which needs WebGL 2. All else works.',
            '此浏览器无法绘制 3D 视图（需要 WebGL 2），其他功能不受影响。',
          )}
        </p>
      )}
    </div>
  );
}
