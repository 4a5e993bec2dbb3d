import { http, HttpResponse } from 'msw';

/** Nothing listens here: msw answers for it. */
export const stripeStandIn = { host: '127.0.0.1', port: 4598 };

type Item = Record<string, unknown> & { id: string };

/** Stripe's form encoding, as nested values. */
function decode(body: string) {
  const fields = {};
  for (const [name, text] of new URLSearchParams(body)) {
    const keys = name.split(/[[\]]+/).filter(Boolean);
    const parent = keys
      .slice(0, -1)
      .reduce((at, key, index) => (at[key] ??= keys[index + 1] === '0' ? [] : {}), fields);
    parent[keys.at(-1)] = /^(true|false|\d+)$/.test(text) ? JSON.parse(text) : text;
  }
  return fields;
}

/** One mode of a Stripe account, with the parts that `deploy` and `doctor` use and `emulate` lacks. */
export function stripeAccount(mode = 'live') {
  const kept: Record<string, Item[]> = {
    prices: [],
    webhook_endpoints: [],
    'billing_portal/configurations': [],
    'checkout/sessions': [],
    invoices: [],
    subscriptions: [],
  };
  const forbidden: string[] = [];
  let count = 0;

  function create(kind: string, fields) {
    const id = `${kind === 'prices' ? 'price' : 'made'}_${mode}${(count += 1)}`;
    const link = `https://billing.example.org/p/login/${mode === 'test' ? 'test_' : ''}${count}`;
    const added = {
      prices: { active: true, recurring: { interval_count: 1, ...fields.recurring } },
      webhook_endpoints: { status: 'enabled' },
      'billing_portal/configurations': { login_page: { url: fields.login_page?.enabled && link } },
    }[kind];
    const item = { id, metadata: {}, ...fields, ...added };
    kept[kind]?.unshift(item);
    return kind === 'webhook_endpoints' ? { ...item, secret: `whsec_hush_${id}` } : item;
  }

  const refuse = (status: number, code?: string) =>
    HttpResponse.json({ error: { type: 'invalid_request_error', code } }, { status });

  const { host, port } = stripeStandIn;
  const handlers = Object.entries(kept).map(([kind, items]) =>
    http.all(`http://${host}:${port}/v1/${kind}/:id?/:action?`, async ({ request, params }) => {
      if (forbidden.includes(kind)) return refuse(403);
      const fields = decode(await request.text());
      const isWrite = request.method === 'POST';
      const key = new URL(request.url).searchParams.get('lookup_keys[0]');
      const data = items.filter(({ lookup_key }) => !key || lookup_key === key);
      if (!params.id)
        return HttpResponse.json(isWrite ? create(kind, fields) : { object: 'list', data });
      const item = items.find(({ id }) => id === params.id);
      if (!item) return refuse(404, 'resource_missing');
      if (request.method === 'DELETE') items.splice(items.indexOf(item), 1);
      if (params.action === 'expire') item.status = 'expired';
      if ('disabled' in fields) item.status = fields.disabled ? 'disabled' : 'enabled';
      return HttpResponse.json(Object.assign(item, fields));
    }),
  );
  return { kept, forbidden, handlers };
}
