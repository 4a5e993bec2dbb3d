import { delay, HttpResponse } from 'msw';

const errorResponse = (status: number, error: string, fields?: Record<string, string>) =>
  HttpResponse.json({ error, fields }, { status });

/** What a webhook or function can answer, for the tests and for the visualizer's fault switches. */
export const answers = {
  stored: () => HttpResponse.json({ id: 'lead-1' }, { status: 201 }),
  plainAccepted: () => HttpResponse.text('Accepted'),
  json: (body: Record<string, unknown>) => HttpResponse.json(body),
  error: errorResponse,
  serverError: () => errorResponse(500, 'Something went wrong on our side.'),
  /** A static host's fallback for an address it does not know. */
  sitePage: () => HttpResponse.html('<!doctype html><title>Home</title>'),
  drop: () => HttpResponse.error(),
  hang: async () => {
    await delay('infinite');
    return undefined;
  },
};
