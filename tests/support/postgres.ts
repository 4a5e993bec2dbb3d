import { connect } from '#server/database.ts';

/** A new, empty database on the Postgres server at `serverUrl`, so that runs cannot disturb each other. */
export async function scratchDatabase(serverUrl: string) {
  const name = `clerestory_${crypto.randomUUID().replaceAll('-', '')}`;
  const server = connect(serverUrl);
  await server.query(`create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    url: url.href,
    async drop() {
      await server.query(`drop database ${name} with (force)`);
      await server.close();
    },
  };
}
