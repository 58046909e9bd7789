import { useSignal } from '@preact/signals';
import dice from 'editor/theme/icons/dice.svg';
import reset from 'editor/theme/icons/reset.svg';
import type { Value } from '../data.js';
import { isSeed } from '../state/checks.js';
import type { Session } from '../state/session.js';
import { say, t } from '../text/language.js';
import { numberText } from '../text/quantity.js';
import { Icon, IconButton } from '../ui/icon.js';

type Props = { session: Session };

function SeedRow({ session }: Props) {
  const { trial } = session;
  const seed = trial.value.seed ?? session.main.data.seed;
  const refused = useSignal<string | undefined>(undefined);
  const trySeed = (text: string | undefined) => {
    refused.value = text === undefined || isSeed(text) ? undefined : text;
    if (refused.value !== undefined) return;
    const tried = text && String(BigInt(text));
    const isOwn = session.worlds.every(({ data }) => data.seed === tried);
    trial.value = { ...trial.value, seed: isOwn ? undefined : tried };
  };
  return (
    <section class="tried">
      <h2>
        <label for="seed">{t('Seed', '随机种子')}</label>
      </h2>
      <p class="dim">
        {t(
          'The climate stays the same, but its rain, fog and storms fall on other days.',
          '气候不变，但雨、雾和风暴会出现在不同的日子。',
        )}
      </p>
      <div class={trial.value.seed === undefined ? 'controls' : 'controls held'}>
        <input
          id="seed"
          inputMode="numeric"
          autocomplete="off"
          value={refused.value ?? seed}
          aria-invalid={refused.value !== undefined}
          onChange={({ currentTarget }) => trySeed(currentTarget.value.trim())}
        />
        <button
          type="button"
          class="button"
          onClick={() => trySeed(String(BigInt.asUintN(64, BigInt(seed) + 1n)))}
        >
          <Icon svg={dice} />
          {t('Another seed', '换一个种子')}
        </button>
        <IconButton
          icon={reset}
          label={t("Back to the designer's seed", '恢复设计师的种子')}
          disabled={trial.value.seed === undefined && refused.value === undefined}
          onClick={() => trySeed(undefined)}
        />
      </div>
      <p class="fault" role="alert">
        {refused.value !== undefined &&
          t(
            'A seed is a whole number from 0 to %1.',
            '种子应为 0 至 %1 的整数。',
            String(2n ** 64n - 1n),
          )}
      </p>
    </section>
  );
}

function ParameterRow({ session, value }: Props & { value: Value }) {
  const { name, min, max } = value;
  const { trial } = session;
  const isHeld = Object.hasOwn(trial.value.parameters, name);
  const world = session.worlds.findLast((each) => each.value(name)?.role === 'parameter')!;
  const amount = isHeld ? trial.value.parameters[name] : world.climate.value.values[name];
  const hold = (held: number | undefined) => {
    const others = Object.entries(trial.value.parameters).filter(([other]) => other !== name);
    const own = held === undefined ? [] : [[name, Math.min(Math.max(held, min), max)]];
    trial.value = { ...trial.value, parameters: Object.fromEntries([...others, ...own]) };
  };
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
    hold(Number.isFinite(currentTarget.valueAsNumber) ? currentTarget.valueAsNumber : undefined);
  const range = { min, max, step: 10 ** Math.floor(Math.log10((max - min || 1) / 20)) };
  const label = say(value.label);
  return (
    <section class="tried">
      <h2>{label}</h2>
      <p class="dim">{say(value.help)}</p>
      <div class={isHeld ? 'controls held' : 'controls'}>
        <input type="range" aria-label={label} {...range} value={amount} onInput={take} />
        <input
          type="number"
          aria-label={label}
          {...range}
          step="any"
          value={isHeld ? amount : numberText(amount)}
          onChange={take}
        />
        <IconButton
          icon={reset}
          label={t('Give %1 back to the story', '把 %1 交还给剧情', label)}
          disabled={!isHeld}
          onClick={() => hold(undefined)}
        />
      </div>
    </section>
  );
}

export function TryPanel({ session }: Props) {
  return (
    <div class="scrolls padded">
      <p class="lead">
        {t(
          "See what else a player could meet. Nothing here changes the designer's work.",
          '看看玩家还可能遇到什么。这里的操作不会改动设计师的作品。',
        )}
      </p>
      {session.parameters.map((value) => (
        <ParameterRow key={value.name} session={session} value={value} />
      ))}
      <SeedRow session={session} />
    </div>
  );
}
