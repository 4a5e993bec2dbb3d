import type { ReactNode, Ref } from 'react';
import { css, cx } from '#panda/css';
import { column } from '#panda/recipes';

const top = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '3',
  mb: '5',
});

/** A `ref` that focuses an element which replaces the control that the owner just used. */
export const takeFocus = (element: HTMLElement | null) => element?.focus();

type HeadingProps = { title: string; aside?: ReactNode; ref?: Ref<HTMLHeadingElement> };

export const PageHeading = ({ title, aside, ref }: HeadingProps) => (
  <div className={top}>
    <title>{`${title} · Desk`}</title>
    <h1 ref={ref} tabIndex={-1} className={css({ textStyle: 'figure' })}>
      {title}
    </h1>
    {aside}
  </div>
);

/** A screen in one centred column. */
export const Page = ({ children, ...heading }: HeadingProps & { children: ReactNode }) => (
  <div className={cx(column(), css({ pt: '7', pb: '16' }))}>
    <PageHeading {...heading} />
    {children}
  </div>
);
