import './ui/base.css';
import './ui/controls.css';
import { h, render } from 'preact';
import { readReview } from './data.js';
import { App } from './shell/app.js';
import { listenToKeys } from './shell/keys.js';
import { followAddress } from './state/address.js';
import { guardNotes } from './state/notes.js';
import { keepPlaying } from './state/playback.js';
import { keepPreferences } from './state/preferences.js';
import { Session } from './state/session.js';
import { t } from './text/language.js';

async function start(): Promise<void> {
  const session = new Session(await readReview());
  followAddress(session);
  keepPlaying(session);
  listenToKeys(session);
  guardNotes(session);
  render(h(App, { session }), document.body.appendChild(document.createElement('div')));
  performance.mark('almanac-usable');
}

function showFailure(error: unknown): void {
  const text = t(
    'This page cannot be opened. The file may be damaged, or the browser too old. ' +
      'Try a current browser, or ask for the file again.',
    '无法打开此页面。文件可能已损坏，或浏览器版本过旧。请换用新版浏览器，或请对方重新发送文件。',
  );
  const parts = [h('p', { role: 'alert' }, text), h('p', { class: 'dim' }, String(error))];
  render(h('main', { class: 'failure' }, parts), document.body);
}

keepPreferences();
start().catch(showFailure);
