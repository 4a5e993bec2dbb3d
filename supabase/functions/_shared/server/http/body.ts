import { cheapToRead } from './cheap-to-read.ts';
import { parse, HttpError } from './http-error.ts';
import type { RequestContext } from './function.ts';

const maxKilobytes = 256;
const maxDepth = 32;
/** A body this small arrives in one piece, and opening a stream for it costs more than reading it. */
const onePieceBytes = 8192;

const tooLarge = () => new HttpError(413, `The request is larger than ${maxKilobytes} kB.`);

/** Follows JSON's nesting a piece at a time, so that a hostile body is refused before it ends. */
function depthGuard() {
  let depth = 0;
  let place: 'structure' | 'string' | 'escape' = 'structure';
  return (piece: string) => {
    for (const character of piece) {
      if (place === 'escape') place = 'string';
      else if (character === '"') place = place === 'string' ? 'structure' : 'string';
      else if (place === 'string') place = character === '\\' ? 'escape' : 'string';
      else if (character === '{' || character === '[') depth += 1;
      else if (character === '}' || character === ']') depth -= 1;
      if (depth > maxDepth) throw new HttpError(422, 'The request is nested too deeply.');
    }
    return piece;
  };
}

/** The text of a body, within the limit on size. `guard` sees each piece as it arrives. */
export async function readText(c: RequestContext, guard = (piece: string) => piece) {
  const declared = Number(c.req.header('content-length'));
  if (declared > maxKilobytes * 1024) throw tooLarge();
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  try {
    if (declared <= onePieceBytes) return guard((await c.req.text()).replace(/^\ufeff/, ''));
    // Cancelling would close the connection before the error response could be sent.
    for await (const chunk of c.req.raw.body?.values({ preventCancel: true }) ?? []) {
      size += chunk.length;
      if (size > maxKilobytes * 1024) throw tooLarge();
      text += guard(decoder.decode(chunk, { stream: true }));
    }
  } catch (error) {
    throw error instanceof HttpError ? error : new HttpError(400, 'The request was cut short.');
  }
  return text + decoder.decode();
}

/** The text of a JSON body, within the limits on size and nesting. */
export const readBody = (c: RequestContext) => readText(c, depthGuard());

export async function readJson(c: RequestContext): Promise<unknown> {
  const text = await readBody(c);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new HttpError(422, 'The request is not valid JSON.');
  }
  parse(cheapToRead, json);
  return json;
}
