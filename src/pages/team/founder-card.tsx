import { MapPin } from 'lucide-react';
import { team } from '#content/team.ts';
import { css, cx } from '#panda/css';
import { card } from '#panda/recipes';
import { ArchWindow } from '#ui/arch-window.tsx';

const label = css({ textStyle: 'eyebrow', color: 'accent', mb: '2' });
const chip = css({ px: '3', py: '1', textStyle: 'small', bg: 'wash', borderRadius: 'full' });

export function FounderCard({ founder }: { founder: (typeof team.founders)[number] }) {
  const { name, role, location, photo, art, description, mission, specialties } = founder;
  return (
    <article className={cx(card(), css({ display: 'grid', alignContent: 'start', gap: '6' }))}>
      <div className={css({ display: 'flex', alignItems: 'end', gap: { base: '5', lg: '8' } })}>
        <div className={css({ flex: '0 0 36%' })}>
          <ArchWindow src={photo ?? art} alt={photo && name} />
        </div>
        <div className={css({ minW: '0' })}>
          <h2 className={css({ textStyle: { base: 'h3', lg: 'figure' } })}>{name || role}</h2>
          {name && role && <p className={css({ mt: '2' })}>{role}</p>}
          {location && (
            <p
              className={css({
                display: 'flex',
                alignItems: 'center',
                gap: '2',
                color: 'fg.muted',
                mt: '2',
              })}
            >
              <MapPin size={18} />
              {location}
            </p>
          )}
        </div>
      </div>
      {description && <p className={css({ color: 'fg.muted' })}>{description}</p>}
      {mission && (
        <div className={css({ pt: '6', borderTop: '1px solid {colors.border}' })}>
          <h3 className={label}>{team.labels.mission}</h3>
          <p className={css({ textStyle: 'h3' })}>{mission}</p>
        </div>
      )}
      {specialties && specialties.length > 0 && (
        <div>
          <h3 className={label}>{team.labels.specialties}</h3>
          <ul className={css({ display: 'flex', flexWrap: 'wrap', gap: '2' })}>
            {specialties.map((specialty) => (
              <li key={specialty} className={chip}>
                {specialty}
              </li>
            ))}
          </ul>
        </div>
      )}
    </article>
  );
}
