import { toolkit } from '#content/tools.ts';
import { css, cx } from '#panda/css';
import { card } from '#panda/recipes';
import { ArchIcon } from '#ui/arch-icon.tsx';

const chip = css({ px: '3', py: '1', bg: 'wash', borderRadius: 'full', textStyle: 'small' });

/** With no limits given, each card lists everything. */
export function ToolCards(limits: { maxTools?: number; maxSpecialties?: number }) {
  return (
    <ul
      className={css({ display: 'grid', gap: '5', sm: { gridTemplateColumns: 'repeat(2, 1fr)' } })}
    >
      {toolkit.groups.map(({ icon, title, tools, specialties }, index) => (
        <li
          key={title}
          className={cx(card(), css({ display: 'flex', flexDirection: 'column', gap: '5' }))}
        >
          <div className={css({ display: 'flex', alignItems: 'center', gap: '4' })}>
            <ArchIcon icon={icon} index={index} />
            <h3 className={css({ textStyle: 'h3' })}>{title}</h3>
          </div>
          <ul className={css({ display: 'flex', flexWrap: 'wrap', gap: '2' })}>
            {tools.slice(0, limits.maxTools).map((tool) => (
              <li key={tool} className={chip}>
                {tool}
              </li>
            ))}
          </ul>
          <p className={css({ textStyle: 'small', color: 'fg.muted' })}>
            <span className={css({ srOnly: true })}>{toolkit.specialtiesLabel}: </span>
            {specialties.slice(0, limits.maxSpecialties).join('\u00a0· ')}
          </p>
        </li>
      ))}
    </ul>
  );
}
