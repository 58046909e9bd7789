import { readNotices } from '../data.js';
import { usUnits } from '../state/preferences.js';
import type { Session } from '../state/session.js';
import { t } from '../text/language.js';
import { Dialog } from '../ui/dialog.js';

function keysOf({ worlds }: Session): [string[], string][] {
  const keys: [string[], string][] = [
    [[t('Space', '空格')], t('Play or pause', '播放或暂停')],
    [[',', '.'], t('An hour back or on', '后退或前进一小时')],
    [['[', ']'], t('A day back or on', '后退或前进一天')],
    [
      ['-', '+'],
      t('Zoom the timeline, as the wheel or a pinch does', '缩放时间线，也可用滚轮或双指'),
    ],
    [['J'], t('Jump to a date or a weather', '跳转到某个日期或天气')],
    [['M'], t('Add a note', '添加备注')],
    [
      ['W', 'A', 'S', 'D'],
      t('Move in the 3D view; drag to look around', '在 3D 视图中移动；拖动可环顾'),
    ],
  ];
  if (worlds.length > 1) {
    keys.push([
      ['N'],
      t('Next difference; with Shift, the previous', '下一处差异；加 Shift 为上一处'),
    ]);
  }
  return keys;
}

function Settings({ session: { drawing } }: { session: Session }) {
  return (
    <div class="settings">
      <label>
        <input
          type="checkbox"
          checked={usUnits.value}
          onChange={({ currentTarget }) => {
            usUnits.value = currentTarget.checked;
          }}
        />
        {t('US units (°F, mph, inches), but for the report', '美制单位（°F、mph、英寸），报告除外')}
      </label>
      <label>
        <input
          type="checkbox"
          checked={drawing.value === 'on'}
          disabled={drawing.value === 'unable'}
          onChange={({ currentTarget }) => {
            drawing.value = currentTarget.checked ? 'on' : 'off';
          }}
        />
        {drawing.value === 'unable'
          ? t('3D view (this browser cannot draw it)', '3D 视图（此浏览器无法绘制）')
          : t('3D view (turn it off on a slow machine)', '3D 视图（设备较慢时可关闭）')}
      </label>
    </div>
  );
}

export function HelpDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  return (
    <Dialog title={t('Help and settings', '帮助与设置')} onClose={onClose}>
      <p>
        {t(
          'This one file holds the whole climate of %1, and works it out as the game does. It sends nothing anywhere: to hand in your notes, save them in the Notes panel and send that file to the designer.',
          '这个文件包含 %1 的完整气候，并以与游戏相同的方式计算。它不会发送任何数据：要提交备注，请在“备注”面板中保存，再把文件发给设计师。',
          session.review.title,
        )}
      </p>
      <h3>{t('Settings', '设置')}</h3>
      <Settings session={session} />
      <h3>{t('Keys', '按键')}</h3>
      <dl class="keys">
        {keysOf(session).map(([keys, text]) => (
          <div key={text}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <details>
        <summary>
          {t(
            'Made with Almanac %1. Licences',
            '由 Almanac %1 生成。许可证',
            session.review.version,
          )}
        </summary>
        <pre>{readNotices()}</pre>
      </details>
    </Dialog>
  );
}
