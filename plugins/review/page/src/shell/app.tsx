import './shell.css';
import './stage.css';
import { Side } from '../panels/side.js';
import type { Session } from '../state/session.js';
import { JumpDialog } from '../timeline/jump_dialog.js';
import { Timeline } from '../timeline/timeline.js';
import { Banners } from './banners.js';
import { Header } from './header.js';
import { HelpDialog } from './help_dialog.js';
import { LinkDialog } from './link_dialog.js';
import { Stage } from './stage.js';
import { Toast } from './toast.js';

const dialogs = { jump: JumpDialog, link: LinkDialog, help: HelpDialog };

function OpenDialog({ session }: { session: Session }) {
  if (!session.dialog.value) return null;
  const Shown = dialogs[session.dialog.value];
  const close = () => {
    session.dialog.value = undefined;
  };
  return <Shown session={session} onClose={close} />;
}

export function App({ session }: { session: Session }) {
  const isReading = session.isReading.value;
  return (
    <div class="app" data-panel={session.panel.value} data-reading={isReading}>
      <Header session={session} />
      <main>
        {!isReading && <Banners session={session} />}
        <Stage session={session} />
        {!isReading && <Timeline session={session} />}
        {!isReading && <Side session={session} />}
        <Toast session={session} />
      </main>
      <OpenDialog session={session} />
    </div>
  );
}
