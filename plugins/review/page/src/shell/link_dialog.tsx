import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { hashOf, openLink } from '../state/address.js';
import type { Session } from '../state/session.js';
import { t } from '../text/language.js';
import { Dialog } from '../ui/dialog.js';

export function LinkDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const link = useMemo(() => location.href.split('#')[0] + hashOf(session), [session]);
  const field = useRef<HTMLInputElement>(null);
  const isCopied = useSignal(false);
  const fault = useSignal('');
  useLayoutEffect(() => {
    field.current!.focus();
    field.current!.select();
    // Where the clipboard is refused, the link lies selected for the reader to copy.
    navigator.clipboard?.writeText(link).then(
      () => {
        isCopied.value = true;
      },
      () => {},
    );
  }, [link]);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const pasted = new FormData(event.currentTarget as HTMLFormElement).get('pasted');
    if (openLink(session, String(pasted))) onClose();
    else
      fault.value = t(
        'This is no link to a moment of this world.',
        '这不是指向此世界某一时刻的链接。',
      );
  };
  return (
    <Dialog title={t('Link to what you see', '当前画面的链接')} onClose={onClose}>
      <p role="status">
        {isCopied.value
          ? t('Copied. Paste it into a chat.', '已复制，可粘贴到聊天中。')
          : t('Copy this, and paste it into a chat.', '请复制此链接，并粘贴到聊天中。')}{' '}
        <span class="dim">
          {t(
            'It holds the moment, the place, the view and what you are trying.',
            '其中包含时刻、地点、视角和你正在尝试的设置。',
          )}
        </span>
      </p>
      <input ref={field} class="wide" readOnly aria-label={t('Link', '链接')} value={link} />
      <h3>{t("Open somebody else's link", '打开别人的链接')}</h3>
      <p class="dim">
        {t(
          'Their copy of this file may lie in another folder. Paste their link here, or anywhere on the page.',
          '对方的文件可能位于其他文件夹。请把链接粘贴到这里，或页面的任意位置。',
        )}
      </p>
      <form class="controls" onSubmit={submit}>
        <input name="pasted" autocomplete="off" aria-label={t('Their link', '对方的链接')} />
        <button type="submit" class="button">
          {t('Open', '打开')}
        </button>
      </form>
      <p class="fault" role="alert">
        {fault}
      </p>
    </Dialog>
  );
}
