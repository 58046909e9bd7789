import logo from 'editor/theme/icons/almanac.svg';
import help from 'editor/theme/icons/help.svg';
import link from 'editor/theme/icons/link.svg';
import scene from 'editor/view/icons/view-scene.svg';
import { startNote } from '../state/notes.js';
import type { Session, Stage } from '../state/session.js';
import { language, t } from '../text/language.js';
import { IconButton } from '../ui/icon.js';
import changes from '../ui/icons/changes.svg';
import map from '../ui/icons/map.svg';
import note from '../ui/icons/note.svg';
import report from '../ui/icons/report.svg';
import { type Tab, Tabs } from '../ui/tabs.js';

function StageTabs({ session }: { session: Session }) {
  const all: Tab<Stage>[] = [
    { name: 'view', label: t('View', '视图'), icon: scene },
    { name: 'map', label: t('Map', '地图'), icon: map },
    { name: 'report', label: t('Report', '报告'), icon: report },
    { name: 'changes', label: t('Changes', '改动'), icon: changes },
  ];
  const tabs = all.filter(
    ({ name }) =>
      (name !== 'view' || session.drawing.value === 'on') &&
      (name !== 'changes' || session.review.comparison),
  );
  const choose = (name: Stage) => {
    session.stage.value = name;
    if (session.isReading.value) session.playing.value = false;
  };
  const chosen = session.shownStage.value;
  return (
    <Tabs id="stage" label={t('Show', '显示')} tabs={tabs} chosen={chosen} onChoose={choose} />
  );
}

export function Header({ session }: { session: Session }) {
  const open = (name: 'link' | 'help') => () => {
    session.dialog.value = name;
  };
  const other = language.value === 'en' ? 'zh' : 'en';
  const [copy, add] = [t('Copy link', '复制链接'), t('Add note', '添加备注')];
  return (
    <header class="top">
      <div class="brand">
        <img src={`data:image/svg+xml,${encodeURIComponent(logo)}`} alt="Almanac" />
        <h1>{session.review.title}</h1>
        <span class="dim">{t('Climate review', '气候评审')}</span>
      </div>
      <StageTabs session={session} />
      <div class="actions">
        <button
          type="button"
          class="tool language"
          lang={other}
          onClick={() => {
            language.value = other;
          }}
        >
          {t('中文', 'English')}
        </button>
        <IconButton
          icon={help}
          label={t('Help and settings', '帮助与设置')}
          shortcut="?"
          onClick={open('help')}
        />
        <IconButton icon={link} class="button" label={copy} onClick={open('link')}>
          <span class="words">{copy}</span>
        </IconButton>
        <IconButton
          icon={note}
          class="button primary"
          label={add}
          shortcut="M"
          onClick={() => startNote(session)}
        >
          <span class="words">{add}</span>
        </IconButton>
      </div>
    </header>
  );
}
