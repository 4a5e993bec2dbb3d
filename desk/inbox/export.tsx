import { Download } from 'lucide-react';
import { css, cx } from '#panda/css';
import type { Params } from '#desk/address.ts';
import { useExport } from '#desk/flows/export.ts';
import { Outcome } from '#desk/parts/outcome.tsx';
import { SmallButton } from '#desk/parts/question.tsx';
import { buttonRow, quiet } from '#desk/parts/styles.ts';

export function Export({ filters }: { filters: Params }) {
  const [state, send] = useExport();
  const what = Object.values(filters).some(Boolean) ? 'what matches' : 'all leads';
  return (
    <div className={cx(buttonRow, css({ mt: '4' }))}>
      <p className={cx(quiet, css({ flex: '1' }))}>
        {state.hasTag('busy') ? 'Exporting…' : `Export ${what}`}
      </p>
      {(['csv', 'json'] as const).map((format) => (
        <SmallButton
          key={format}
          aria-label={`Export ${what} as ${format.toUpperCase()}`}
          aria-disabled={state.hasTag('busy')}
          onClick={() => send({ type: 'export', format, filters })}
        >
          <Download size={16} aria-hidden />
          {format.toUpperCase()}
        </SmallButton>
      ))}
      <Outcome error={state.context.error}>
        {state.matches('saved') && `leads.${state.context.format} is in your downloads.`}
      </Outcome>
    </div>
  );
}
