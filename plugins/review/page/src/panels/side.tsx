import './panels.css';
import './notes.css';
import parameter from 'editor/theme/icons/parameter.svg';
import timeline from 'editor/theme/icons/timeline.svg';
import value from 'editor/theme/icons/value.svg';
import { MapView } from '../map/index.js';
import type { Panel, Session } from '../state/session.js';
import { t } from '../text/language.js';
import note from '../ui/icons/note.svg';
import { isPhone } from '../ui/screen.js';
import { type Tab, Tabs } from '../ui/tabs.js';
import { NotesPanel } from './notes_panel.js';
import { TryPanel } from './try_panel.js';
import { ValuesPanel } from './values_panel.js';

export function Side({ session }: { session: Session }) {
  const count = session.notebook.all.value.filter(({ resolved }) => !resolved).length;
  const tabs: Tab<Panel>[] = [
    { name: 'values', label: t('Values', '数值'), icon: value },
    { name: 'try', label: t('Try', '试一试'), icon: parameter },
    { name: 'notes', label: t('Notes', '备注'), icon: note, badge: count },
  ];
  if (isPhone.value)
    tabs.unshift({ name: 'timeline', label: t('Timeline', '时间线'), icon: timeline });
  const chosen = tabs.find(({ name }) => name === session.panel.value)?.name ?? 'values';
  const choose = (name: Panel) => {
    session.panel.value = name;
  };
  return (
    <aside class="side">
      {session.shownStage.value === 'view' && !isPhone.value && (
        <div class="inset">
          <MapView session={session} compact />
        </div>
      )}
      <Tabs id="panel" label={t('Panels', '面板')} tabs={tabs} chosen={chosen} onChoose={choose} />
      <div id="panel" class="panel" role="tabpanel" aria-labelledby={`panel-${chosen}`}>
        {chosen === 'values' && <ValuesPanel session={session} />}
        {chosen === 'try' && <TryPanel session={session} />}
        {chosen === 'notes' && <NotesPanel session={session} />}
      </div>
    </aside>
  );
}
