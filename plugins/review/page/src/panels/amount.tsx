import type { Value } from '../data.js';
import type { Session } from '../state/session.js';
import { colorText, quantity } from '../text/quantity.js';

/** The runtime's names for a value's numbers. */
export function channelsOf({ name, kind }: Value): string[] {
  return kind === 'color' ? ['r', 'g', 'b'].map((part) => `${name}.${part}`) : [name];
}

interface AmountProps {
  session: Session;
  value: Value;
  /** One for each channel. */
  amounts: readonly number[] | undefined;
}

/** Rounded for reading. Its tip has every digit. */
export function Amount({ session, value, amounts }: AmountProps) {
  if (!amounts) return <span class="amount">–</span>;
  const exact = amounts.join(' ');
  const color = value.kind === 'color' ? colorText(amounts) : undefined;
  return (
    <data class="amount" value={exact} title={`${exact} ${value.unit}`.trim()}>
      {color && <span class="swatch" style={{ background: color }} />}
      {color ?? quantity(session, value, amounts[0])}
    </data>
  );
}
