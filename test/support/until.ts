import { setTimeout as sleep } from 'node:timers/promises';

/** Asks `probe` again and again, and resolves to its first truthy answer. */
export async function until(what, probe, timeout = 120_000) {
  for (const end = Date.now() + timeout; Date.now() < end; await sleep(100)) {
    const answer = await probe();
    if (answer) return answer;
  }
  throw new Error(`Waited ${timeout / 1000} s for ${what}.`);
}
