import type { HotelArgs, HotelResult } from '../../solvers/hotel.js';
import type { Language } from '../../text/language.js';
import { counted, grouped } from '../../text/numbers.js';
import {
  columns,
  type Explanation,
  listing,
  type Row,
  type Say,
  type Section,
  speaking,
} from '../explanation.js';

// What a phone shows of a line in a block.
const WIDEST_ROW = 30;

export function explain(args: HotelArgs, result: HotelResult, language: Language): Explanation {
  const say = speaking(language);
  const [, requests] = args;
  const [guests, moved] = [requests.length, result.moved].map(grouped);
  const checkedIn = `${counted(requests.length, 'guest')} checked in`;
  return {
    headline:
      result.moved === 0
        ? say(`${checkedIn}, none moved`, `고객 ${guests}명 모두 원하는 방에 배정`)
        : say(`${checkedIn}, ${moved} moved`, `고객 ${guests}명 중 ${moved}명은 다른 방에 배정`),
    sections: [
      tabulate(requests, result.answer, say),
      { heading: say('Moved furthest', '가장 멀리 밀려난 고객'), lines: describeMove(result, say) },
    ],
  };
}

/** Where two room numbers do not fit in a row, the distance stands for the one asked for. */
function tabulate(requests: number[], rooms: number[], say: Say): Section {
  const table = (row: (guest: number, moved: number) => Row): Omit<Section, 'heading'> => ({
    ...listing(requests, (shown) =>
      columns(shown.map((asked, guest) => row(guest, rooms[guest] - asked))),
    ),
    style: 'block',
  });
  const wide = table((guest, moved) => ({
    cells: [guest + 1, requests[guest], rooms[guest]],
    note: moved > 0 ? `+${moved}` : '',
  }));
  if (wide.lines.every((line) => line.length <= WIDEST_ROW)) {
    return { heading: say('Guest | Asked for | Given', '고객 | 원하는 방 | 배정된 방'), ...wide };
  }
  return {
    heading: say('Guest | Given | Moved by', '고객 | 배정된 방 | 밀려난 칸'),
    ...table((guest, moved) => ({ cells: [guest + 1, rooms[guest], `+${moved}`] })),
  };
}

function describeMove({ furthest }: HotelResult, say: Say): string[] {
  if (!furthest) {
    return [
      say(
        'Nobody: every guest got the room that they asked for.',
        '없습니다. 모든 고객이 원하는 방을 받았습니다.',
      ),
    ];
  }
  const [guest, asked, given] = [furthest.guest + 1, furthest.asked, furthest.given].map(grouped);
  const [distance, lastTaken] = [furthest.given - furthest.asked, furthest.given - 1].map(grouped);
  return [
    say(
      `Guest ${guest} asked for room ${asked} and got room ${given}, ${distance} further on.`,
      `${guest}번째 고객은 ${asked}번 방을 원했지만 ${distance}칸 뒤인 ${given}번 방을 받았습니다.`,
    ),
    asked === lastTaken
      ? say(`Room ${asked} was taken by then.`, `${asked}번 방이 이미 배정되어 있었습니다.`)
      : say(
          `Rooms ${asked} to ${lastTaken} were taken by then.`,
          `${asked}번부터 ${lastTaken}번 방까지 이미 배정되어 있었습니다.`,
        ),
  ];
}
