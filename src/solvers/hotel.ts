// Each taken room points at a higher room to try next. A guest follows the pointers to a free room,
// and every room on the way is then pointed past it, so that nobody walks that path again.
// Cost: O(guests × log(guests)) time at worst, O(guests) memory, whatever k is.

import { RoomTable } from './room-table.js';

export type HotelArgs = [k: number, roomNumber: number[]];

export interface HotelResult {
  answer: number[];
  /** How many guests did not get the room that they asked for. */
  moved: number;
  /** The first of those who were moved furthest, counted from 0. Null if nobody was moved. */
  furthest: { guest: number; asked: number; given: number } | null;
}

/** The hotel has no top floor here: where it would overflow, the answer holds a room above k. */
export function hotel(_k: number, roomNumber: readonly number[]): HotelResult {
  const nextToTry = new RoomTable(roomNumber.length);
  const answer = roomNumber.slice();
  let moved = 0;
  let furthest = 0;
  for (let guest = 0; guest < answer.length; guest++) {
    answer[guest] = checkIn(nextToTry, roomNumber[guest]);
    const distance = answer[guest] - roomNumber[guest];
    if (distance > 0) moved++;
    if (distance > answer[furthest] - roomNumber[furthest]) furthest = guest;
  }
  const move = { guest: furthest, asked: roomNumber[furthest], given: answer[furthest] };
  return { answer, moved, furthest: moved > 0 ? move : null };
}

function checkIn(nextToTry: RoomTable, asked: number): number {
  let given = asked;
  let slot = nextToTry.find(given);
  while (nextToTry.isFilled(slot)) {
    given = nextToTry.valueAt(slot);
    slot = nextToTry.find(given);
  }
  nextToTry.fill(slot, given, given + 1);

  for (let room = asked; room !== given;) {
    slot = nextToTry.find(room);
    const next = nextToTry.valueAt(slot);
    nextToTry.fill(slot, room, given + 1);
    room = next;
  }
  return given;
}
