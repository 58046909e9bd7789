import { useSignalEffect } from '@preact/signals';
import type { Session } from '../state/session.js';
import { t } from '../text/language.js';

const shownMs = 6000;
const undoableMs = 15_000;

export function Toast({ session }: { session: Session }) {
  const { message, search } = session;
  const hide = () => {
    message.value = undefined;
  };
  useSignalEffect(() => {
    if (!message.value) return;
    const timer = setTimeout(hide, message.value.undo ? undoableMs : shownMs);
    return () => clearTimeout(timer);
  });
  const undo = message.value?.undo;
  const takeBack = () => {
    hide();
    undo?.();
  };
  return (
    <div class="toasts" role="status">
      {search.value ? (
        <div key="search" class="toast searching">
          <span>{search.value.text}</span>
          <progress value={search.value.share} aria-hidden="true" />
          <button type="button" class="link" onClick={search.value.cancel}>
            {t('Cancel', '取消')}
          </button>
        </div>
      ) : (
        message.value && (
          <div key="message" class="toast">
            <span>{message.value.text}</span>
            {undo && (
              <button type="button" class="link" onClick={takeBack}>
                {t('Undo', '撤销')}
              </button>
            )}
          </div>
        )
      )}
    </div>
  );
}
