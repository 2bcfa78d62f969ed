import { type Breach, integer, list, type Signature } from '../../input/signature.js';
import { hotel } from '../../solvers/hotel.js';
import { grouped } from '../../text/numbers.js';

export type HotelArgs = [k: number, roomNumber: number[]];

const MAX_GUESTS = 200_000;
const room = integer(1, 10 ** 12);

export const signature: Signature<HotelArgs> = {
  parameters: [
    { name: 'k', shape: room },
    { name: 'room_number', shape: list(room, 1, MAX_GUESTS) },
  ],
  result: list(integer(), 1, MAX_GUESTS),
  check: checkEveryoneFits,
};

function checkEveryoneFits([k, requests]: HotelArgs): Breach | undefined {
  // The hotel overflows only if more guests ask for its top n rooms than n, for some n.
  const nearTheTop = requests.filter((asked) => asked > k - requests.length);
  if (hotel(k, nearTheTop).answer.every((given) => given <= k)) return undefined;

  const rooms = hotel(k, requests).answer;
  const guest = rooms.findIndex((given) => given > k);
  const reason = {
    en: `Guest ${grouped(guest + 1)} would need room ${grouped(rooms[guest])}, but the last room is ${grouped(k)}.`,
    ko: `${grouped(guest + 1)}번째 고객에게 ${grouped(rooms[guest])}번 방을 배정해야 하는데, 방은 ${grouped(k)}번까지만 있습니다.`,
  };
  return { reason, path: [1, guest] };
}
