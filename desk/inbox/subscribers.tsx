import { counted } from '#domain/selection.ts';
import { useReading } from '#desk/flows/reading.ts';
import { Empty } from '#desk/parts/empty.tsx';
import { Reading } from '#desk/parts/reading.tsx';
import { eyebrow, ruledList } from '#desk/parts/styles.ts';
import { Tag } from '#desk/parts/tag.tsx';
import { day } from '#desk/times.ts';
import { nameOf, Row } from './rows.tsx';

/** Each row opens the payment that started the subscription. */
export const Subscribers = () => (
  <Reading of={useReading('subscribers')}>
    {({ subscribers }) =>
      subscribers.length === 0 ? (
        <Empty title="No church subscribes yet">
          Each one appears here when Stripe reports its first payment.
        </Empty>
      ) : (
        <section>
          <h2 className={eyebrow}>{counted(subscribers.length, 'subscriber')}</h2>
          <ul className={ruledList}>
            {subscribers.map((one) => (
              <Row
                key={one.id}
                id={one.id}
                name={one.ministry || nameOf(one)}
                ministry={one.email}
                when=""
                about={`Since ${day(one.since)} · Last paid ${day(one.lastPaidAt)}`}
              >
                {one.isBehind && <Tag tone="bad">Payment failed</Tag>}
                {one.isLeaving && (
                  <Tag tone="bad">
                    {one.endsAt ? `Ends ${day(one.endsAt)}` : 'Has given notice'}
                  </Tag>
                )}
                {one.isTest && <Tag>Test</Tag>}
              </Row>
            ))}
          </ul>
        </section>
      )
    }
  </Reading>
);
