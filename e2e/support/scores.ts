import { expect } from '@playwright/test';
import { nthAddress, post, type Instance } from './instance';

const RUNS = 24;
/** Eats the first fruit and meets the wall, within this time. */
const ONE_FRUIT = { inputs: [{ tick: 4, button: 'up' }], lengthMs: 2100 };

export async function takeTickets({ url }: Instance) {
  const take = async () => (await (await post(`${url}/api/runs`, { game: 'snake' })).json()).ticket;
  const tickets: string[] = await Promise.all(Array.from({ length: RUNS + 1 }, take));
  return { tickets, endMs: Date.now() + ONE_FRUIT.lengthMs };
}

/** Kills one instance while it takes scores. Every run is then sent again, to the other. */
export async function killAmidScores(
  [survivor, victim]: Instance[],
  { tickets: [spare, ...tickets], endMs }: Awaited<ReturnType<typeof takeTickets>>,
): Promise<void> {
  const send = ({ url }: Instance, ticket: string, inputs = ONE_FRUIT.inputs) =>
    post(`${url}/api/scores`, { ticket, name: 'A', inputs }, nthAddress(0));
  await expect.poll(Date.now, { intervals: [50] }).toBeGreaterThan(endMs);

  const acknowledged: string[] = [];
  const waiting = [...tickets];
  async function write(): Promise<void> {
    for (let ticket; (ticket = waiting.pop());) {
      const answer = await send(victim, ticket).catch(() => null);
      if (answer?.ok && acknowledged.push(ticket) === RUNS / 3) await victim.kill();
    }
  }
  await Promise.all(Array.from({ length: 6 }, write));
  expect(acknowledged.length).toBeGreaterThanOrEqual(RUNS / 3);

  for (const ticket of tickets) {
    const { status } = await send(survivor, ticket);
    expect(acknowledged.includes(ticket) ? [409] : [201, 409]).toContain(status);
  }
  // A score of 0 ranks just below them all, if each was counted once.
  expect((await (await send(survivor, spare, [])).json()).rank).toBe(RUNS + 1);
}
