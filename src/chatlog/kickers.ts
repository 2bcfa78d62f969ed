import type { ChatEvent } from './chat-log.js';

const KICKER_END = /님이\s/g;

/**
 * In `A님이 B님을 내보냈습니다.` it is B who goes, unless someone is called `A님이 B`. The names in
 * the rest of the log decide. Returns how many kicks they could not decide, which are taken as B's.
 */
export function dropKickers(events: ChatEvent[], senders: Set<string>): number {
  const kicks = events.filter(
    ({ kind, nickname }) => kind === 'kick' && nickname.search(KICKER_END) > 0,
  );
  if (kicks.length === 0) return 0;
  const names = new Set(senders);
  for (const { kind, nickname } of events) if (kind !== 'kick') names.add(nickname);

  let guesses = 0;
  for (const kick of kicks.filter(({ nickname }) => !names.has(nickname))) {
    const readings = Array.from(kick.nickname.matchAll(KICKER_END), ({ 0: end, index }) => ({
      kicker: kick.nickname.slice(0, index),
      kicked: kick.nickname.slice(index + end.length),
    }));
    const known = readings.find(({ kicker, kicked }) => names.has(kicker) || names.has(kicked));
    if (!known) guesses += 1;
    kick.nickname = (known ?? readings[0]).kicked;
  }
  return guesses;
}
