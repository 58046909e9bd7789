import { useComputed, useSignal } from '@preact/signals';
import chevron from 'editor/theme/icons/chevron-right.svg';
import probe from 'editor/theme/icons/probe.svg';
import { toEngine, type Value } from '../data.js';
import { contrast } from '../state/differences.js';
import type { Session } from '../state/session.js';
import type { LiveWorld } from '../state/world.js';
import { say, t } from '../text/language.js';
import { numberText } from '../text/quantity.js';
import { roleText } from '../text/wording.js';
import { Icon } from '../ui/icon.js';
import { isPhone } from '../ui/screen.js';
import { Amount, channelsOf } from './amount.js';
import { Hindrances, Reasons } from './reasons.js';

type Props = { session: Session };

function PlaceRow({ session }: Props) {
  const { regions, axes } = session.main.data;
  const enabled = regions.filter((region) => region.enabled);
  const here = session.region.value ?? '';
  const { x, y, z } = toEngine(axes, session.place.value);
  const go = (name: string) => {
    const region = enabled.find((each) => each.name === name);
    if (region) session.moveViewer(region.spot, undefined);
  };
  return (
    <div class="place">
      <Icon svg={probe} />
      <select
        aria-label={t('Region', '区域')}
        title={t('Go to a region', '前往某个区域')}
        value={here}
        onChange={({ currentTarget }) => go(currentTarget.value)}
      >
        {here === '' && <option value="">{t('No region', '不在任何区域')}</option>}
        {enabled.map(({ name }) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
      <span class="dim" title={t("The position in the game's units", '以游戏单位表示的位置')}>
        {[x, y, z].map((part) => numberText(part, 0)).join(', ')}
      </span>
    </div>
  );
}

/** Nothing if the world lacks the value. */
function amountsIn(world: LiveWorld, { name, kind }: Value): number[] | undefined {
  const value = world.value(name);
  if (value?.kind !== kind) return undefined;
  return channelsOf(value).map((channel) => world.climate.value.values[channel]);
}

function differs({ worlds }: Session, value: Value): boolean {
  if (worlds.length < 2) return false;
  const [before, after] = worlds.map((world) => amountsIn(world, value));
  return !before || !after || before.some((each, part) => contrast(value, each, after[part]) >= 1);
}

function ValueRow({ session, value }: Props & { value: Value }) {
  const open = useSignal(false);
  return (
    <li class={differs(session, value) ? 'value differs' : 'value'} data-name={value.name}>
      <button
        type="button"
        class="value-row"
        aria-expanded={open.value}
        onClick={() => {
          open.value = !open.value;
        }}
      >
        <Icon svg={chevron} />
        <span class="value-name">{say(value.label)}</span>
        {session.worlds.map((world) => (
          <Amount
            key={world.role}
            session={session}
            value={value}
            amounts={amountsIn(world, value)}
          />
        ))}
      </button>
      {open.value && <Reasons session={session} value={value} />}
    </li>
  );
}

/** Those of both worlds, in their groups. */
function groupsOf({ worlds }: Session, passes: (value: Value) => boolean): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  const seen = new Set<string>();
  for (const value of worlds.toReversed().flatMap(({ data }) => data.values)) {
    const group = say(value.group);
    if (!seen.has(value.name) && passes(value)) {
      groups.set(group, [...(groups.get(group) ?? []), value]);
    }
    seen.add(value.name);
  }
  return groups;
}

export function ValuesPanel({ session }: Props) {
  const filter = useSignal('');
  const onlyDiffering = useSignal(false);
  const groups = useComputed(() => {
    const wanted = filter.value.trim().toLowerCase();
    return groupsOf(
      session,
      (value) =>
        `${say(value.label)} ${value.name}`.toLowerCase().includes(wanted) &&
        (!onlyDiffering.value || differs(session, value)),
    );
  }).value;
  const comparing = session.worlds.length > 1;
  return (
    <div class="values scrolls">
      <PlaceRow session={session} />
      <div class="filter">
        <input
          type="search"
          aria-label={t('Find a value', '查找数值')}
          placeholder={
            isPhone.value
              ? t('Find a value', '查找数值')
              : t('Find a value, and click it to see why', '查找数值，点击可查看原因')
          }
          onInput={({ currentTarget }) => {
            filter.value = currentTarget.value;
          }}
        />
      </div>
      {filter.value === '' && <Hindrances session={session} />}
      {comparing && (
        <div class="columns">
          <label>
            <input
              type="checkbox"
              onChange={({ currentTarget }) => {
                onlyDiffering.value = currentTarget.checked;
              }}
            />
            {t('Only what differs', '只看差异')}
          </label>
          {session.worlds.map((world) => (
            <span key={world.role} class="amount">
              {roleText(world)}
            </span>
          ))}
        </div>
      )}
      {[...groups].map(([group, values]) => (
        <div key={group}>
          <h2 class="group">{group}</h2>
          <ul>
            {values.map((value) => (
              <ValueRow key={value.name} session={session} value={value} />
            ))}
          </ul>
        </div>
      ))}
      {groups.size === 0 && (
        <p class="empty">{t('No such value here and now.', '此时此地没有符合的数值。')}</p>
      )}
    </div>
  );
}
