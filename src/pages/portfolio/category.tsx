import type { Category as Content } from '#content/own.ts';
import { Video } from '#features/video/video.tsx';
import { css } from '#panda/css';
import { Shelf } from '#sections/shelf.tsx';

const columns = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) minmax(0, 3fr)' },
  columnGap: '12',
  rowGap: '6',
  alignItems: 'center',
  lg: { _even: { gridTemplateColumns: 'minmax(0, 3fr) minmax(0, 1fr)', '& > div': { order: 1 } } },
});

export function Category({ category }: { category: Content }) {
  const { title, description, videos } = category;
  return (
    <div className={columns}>
      <div>
        <h2 className={css({ textStyle: 'figure' })}>{title}</h2>
        {description && <p className={css({ color: 'fg.muted', mt: '4' })}>{description}</p>}
      </div>
      <Shelf>
        {videos.map((video, index) => (
          <li key={index}>
            <Video video={video} />
            {video.description && (
              <p className={css({ textStyle: 'small', color: 'fg.muted', mt: '4' })}>
                {video.description}
              </p>
            )}
          </li>
        ))}
      </Shelf>
    </div>
  );
}
