// The report and the comparison, which Almanac measured and worded when it wrote the page.
import './sheet.css';
import { batch, useSignal } from '@preact/signals';
import probe from 'editor/theme/icons/probe.svg';
import type { Card, Section, Sheet } from '../data.js';
import type { Session } from '../state/session.js';
import type { LiveWorld } from '../state/world.js';
import { language, say, t } from '../text/language.js';
import { roleText, trialText } from '../text/wording.js';
import { Icon } from '../ui/icon.js';
import { Chart } from './chart.js';

function Table({ card: { title, table } }: { card: Card }) {
  const kind = (column: number) => (column < table.textColumns ? undefined : 'figure');
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must scroll a wide one.
    <div class="table" tabIndex={0}>
      <table aria-label={title || undefined}>
        <thead hidden={table.head.length === 0}>
          <tr>
            {table.head.map((text, column) =>
              text ? (
                <th key={column} scope="col" class={kind(column)}>
                  {text}
                </th>
              ) : (
                <td key={column} />
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {table.rows.map((cells, row) => (
            <tr key={row} class={cells[0] === table.rows[row - 1]?.[0] ? 'again' : undefined}>
              {cells.map((text, column) => (
                <td key={column} class={kind(column)}>
                  {text}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function CardView({ card }: { card: Card }) {
  const table = card.table.rows.length > 0 && <Table card={card} />;
  return (
    <div class={card.chart ? 'card' : 'card whole'}>
      {card.title && <h3>{card.title}</h3>}
      {card.note && <p class="dim">{card.note}</p>}
      {card.chart && <Chart svg={card.chart} label={card.title} />}
      {card.chart && table ? (
        <details>
          <summary>{t('Figures', '数据')}</summary>
          {table}
        </details>
      ) : (
        table
      )}
    </div>
  );
}

function SectionView({ session, section }: { session: Session; section: Section }) {
  const region = session.main.data.regions.find(({ name }) => name === section.region);
  const visit = () =>
    batch(() => {
      session.moveViewer(region!.spot, undefined);
      session.stage.value = 'view';
    });
  return (
    <section>
      <header hidden={!section.title && !section.note}>
        <div>
          {section.title && <h2>{section.title}</h2>}
          <p class="dim">{section.note}</p>
        </div>
        {region && (
          <button type="button" class="button" onClick={visit}>
            <Icon svg={probe} />
            {t('Go there', '前往该处')}
          </button>
        )}
      </header>
      <ul class="tiles">
        {section.tiles.map(({ label, figure, detail, tone }, index) => (
          <li key={index} class={`tile ${tone}`}>
            <span>{label}</span>
            <strong>{figure}</strong>
            <span>{detail}</span>
          </li>
        ))}
      </ul>
      <div class="cards">
        {section.cards.map((card, index) => (
          <CardView key={index} card={card} />
        ))}
      </div>
    </section>
  );
}

function SheetNote({ session, sheet }: { session: Session; sheet: Sheet }) {
  const tried = trialText(session.trial.value);
  return (
    <p class="dim sheet-note">
      {sheet.note}{' '}
      {tried && (
        <span class="warning">
          {t(
            'These figures do not follow what you are trying (%1).',
            '这些数据不反映你正在尝试的设置（%1）。',
            tried,
          )}
        </span>
      )}
    </p>
  );
}

export function Changes({ session }: { session: Session }) {
  const sheet = session.review.comparison![language.value];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must scroll it.
    <div class="sheet" tabIndex={0}>
      <div class="sheet-body changes">
        <h2>
          {t('From %1 to %2', '从 %1 到 %2', ...session.worlds.map(({ data }) => say(data.label)))}
        </h2>
        <SheetNote session={session} sheet={sheet} />
        {sheet.sections.map((section, index) => (
          <SectionView key={index} session={session} section={section} />
        ))}
      </div>
    </div>
  );
}

/** The targets, and one region: at first the one where the viewer stands. */
export function Report({ session }: { session: Session }) {
  const world = useSignal<LiveWorld>(session.main);
  const chosen = useSignal(session.region.peek());
  const sheet = world.value.data.report[language.value];
  const targets = sheet.sections.filter(({ tiles }) => tiles.some(({ tone }) => tone !== 'plain'));
  const others = sheet.sections.filter((section) => !targets.includes(section));
  const shown = others.find(({ region }) => region === chosen.value) ?? others.at(0);
  const colorOf = (name?: string) =>
    world.value.data.regions.find((each) => each.name === name)?.color;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must scroll it.
    <div class="sheet" tabIndex={0}>
      <div class="sheet-body">
        {session.worlds.length > 1 && (
          <fieldset class="segments" aria-label={t('Whose report', '报告对象')}>
            {session.worlds.map((each) => (
              <button
                key={each.role}
                type="button"
                aria-pressed={each === world.value}
                onClick={() => {
                  world.value = each;
                }}
              >
                {roleText(each)}: {say(each.data.label)}
              </button>
            ))}
          </fieldset>
        )}
        <SheetNote session={session} sheet={sheet} />
        {targets.map((section, index) => (
          <SectionView key={index} session={session} section={section} />
        ))}
        {others.length > 1 && (
          <fieldset class="chips regions" aria-label={t('Regions', '区域')}>
            {others.map(({ region, title }) => (
              <button
                key={region ?? ''}
                type="button"
                class="chip"
                aria-pressed={region === shown?.region}
                onClick={() => {
                  chosen.value = region;
                }}
              >
                {region && <span class="dot" style={{ background: colorOf(region) }} />}
                {region ?? title}
              </button>
            ))}
          </fieldset>
        )}
        {shown && <SectionView session={session} section={shown} />}
      </div>
    </div>
  );
}
