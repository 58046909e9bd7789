import type { ComponentChildren } from 'preact';
import { Icon } from './icon.js';

export interface Tab<Name> {
  name: Name;
  label: string;
  icon: string;
  badge?: ComponentChildren;
}

interface TabsProps<Name> {
  /** Of the element that the tabs fill. Each tab's is `${id}-${name}`. */
  id: string;
  label: string;
  tabs: Tab<Name>[];
  chosen: Name;
  onChoose: (name: Name) => void;
}

/** One stop for the Tab key, with the arrows to choose, as WAI-ARIA's pattern has it. */
export function Tabs<Name extends string>({ id, label, tabs, chosen, onChoose }: TabsProps<Name>) {
  const onKeyDown = (event: KeyboardEvent) => {
    const at = tabs.findIndex(({ name }) => name === chosen);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const { name } = tabs.at(to % tabs.length)!;
    onChoose(name);
    document.getElementById(`${id}-${name}`)?.focus();
  };
  return (
    <div class={`tabs ${id}-tabs`} role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map((tab) => (
        <button
          key={tab.name}
          id={`${id}-${tab.name}`}
          type="button"
          role="tab"
          aria-selected={tab.name === chosen}
          aria-controls={id}
          tabIndex={tab.name === chosen ? 0 : -1}
          onClick={() => onChoose(tab.name)}
        >
          <Icon svg={tab.icon} />
          {tab.label}
          {tab.badge ? <span class="badge">{tab.badge}</span> : null}
        </button>
      ))}
    </div>
  );
}
