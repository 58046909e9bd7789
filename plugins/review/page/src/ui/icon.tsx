import type { ComponentChildren } from 'preact';

const masks = new Map<string, string>();

/** One of the editor's icons, in the colour of the text around it. */
export function Icon({ svg }: { svg: string }) {
  if (!masks.has(svg)) masks.set(svg, `url("data:image/svg+xml,${encodeURIComponent(svg)}")`);
  return <span class="icon" style={{ '--mask': masks.get(svg) }} aria-hidden="true" />;
}

interface IconButtonProps {
  icon: string;
  label: string;
  /** The key that does the same. */
  shortcut?: string;
  pressed?: boolean;
  disabled?: boolean;
  class?: string;
  onClick: (event: MouseEvent) => void;
  children?: ComponentChildren;
}

export function IconButton({ icon, label, shortcut, pressed, children, ...rest }: IconButtonProps) {
  return (
    <button
      type="button"
      {...rest}
      class={`tool ${rest.class ?? ''}`}
      title={shortcut ? `${label} (${shortcut})` : label}
      aria-label={label}
      aria-pressed={pressed}
    >
      <Icon svg={icon} />
      {children}
    </button>
  );
}
