import type { ButtonInteraction, ModalSubmitInteraction } from 'discord.js';
import { SCENARIOS } from '../../chatlog/simulate/index.js';
import type { Card } from '../../discord/card.js';
import { type Button, plain } from '../../discord/components.js';
import { submittedChoices, submittedText } from '../../discord/form.js';
import type { Message } from '../../discord/message.js';
import { defer, deferUpdate, reply, showForm, update } from '../../discord/reply.js';
import { isRightScenario, namesCulprit, type Truth } from '../../replay/drill.js';
import type { Guess } from '../../store/drills.js';
import type { Replay } from '../../store/tables.js';
import { type Language, languageOf, type Localized } from '../../text/language.js';
import { counted, grouped } from '../../text/numbers.js';
import { Refusal } from '../../text/refusal.js';
import type { Context } from '../command.js';
import { ids } from './ids.js';

const MAX_SUSPECTS_LENGTH = 200;

const en = {
  question: 'Drill: what happened?',
  invitation:
    'Say what you think happened above, and who did it. Only you see your guess, and you can change it until a moderator reveals the truth.',
  guess: 'Guess',
  change: 'Change my guess',
  reveal: 'Reveal',
  what: 'What happened?',
  who: 'Who did it?',
  whoHint: 'A nickname, or several. Leave it empty if nobody did anything wrong.',
  noted: 'Your guess is in',
  yourGuess: 'Your guess',
  noGuess: 'You did not guess.',
  truth: (title: string) => `The truth: ${title}`,
  tellingLines: 'The telling lines',
  guesses: (count: number) => counted(count, 'guess', 'guesses'),
  nobodyGuessed: 'Nobody guessed.',
  votes: (title: string, count: number) => `${title}: ${grouped(count)}`,
  named: (count: number) => `Named who did it: ${grouped(count)}`,
  mine: 'How did I do?',
  seed: (seed: number) => `Seed ${seed}`,
};

const ko: typeof en = {
  question: '훈련: 무슨 일이 있었을까요?',
  invitation:
    '위 기록에서 무슨 일이 있었고 누가 그랬는지 맞혀 보세요. 내 답은 나만 볼 수 있고, 관리자가 정답을 공개하기 전까지 바꿀 수 있습니다.',
  guess: '답 내기',
  change: '답 바꾸기',
  reveal: '정답 공개',
  what: '무슨 일이 있었나요?',
  who: '누가 그랬나요?',
  whoHint: '닉네임을 하나 이상 적어 주세요. 아무 문제도 없었다면 비워 두세요.',
  noted: '답을 받았습니다',
  yourGuess: '내 답',
  noGuess: '답을 내지 않았습니다.',
  truth: (title) => `정답: ${title}`,
  tellingLines: '단서가 된 기록',
  guesses: (count) => `제출된 답 ${grouped(count)}개`,
  nobodyGuessed: '답을 낸 사람이 없습니다.',
  votes: (title, count) => `${title}: ${grouped(count)}명`,
  named: (count) => `누구인지 맞힌 사람: ${grouped(count)}명`,
  mine: '내 결과 보기',
  seed: (seed) => `시드 ${seed}`,
};

const words: Localized<typeof en> = { en, ko };

const refusals = {
  tooLate: {
    en: 'The truth was revealed before you sent that guess, so it does not count.',
    ko: '답을 내기 전에 정답이 공개되어 이번 답은 반영되지 않았습니다.',
  },
  expired: {
    en: 'This drill is over: its truth and its guesses are deleted after 7 days.',
    ko: '끝난 훈련입니다. 정답과 제출된 답은 7일 뒤에 삭제됩니다.',
  },
};

interface State {
  replayId: string;
}

/** Reveal waits for the last notice or a stop, so that a slip of the thumb cannot spoil a drill. */
export function drillButtons(replayId: string, mayReveal: boolean, language: Language): Button[] {
  const say = words[language];
  const guess: Button = { label: say.guess, id: ids.guess.of({ replayId }), style: 'primary' };
  return mayReveal ? [guess, { label: say.reveal, id: ids.reveal.of({ replayId }) }] : [guess];
}

export function questionMessage({ id, language }: Replay): Message {
  const say = words[language];
  return {
    card: { title: say.question, description: { lines: [say.invitation] } },
    rows: [drillButtons(id, true, language)],
  };
}

/** Opens the form, or after the reveal shows the member how they did. */
export async function askGuess(
  interaction: ButtonInteraction,
  { replayId }: State,
  context: Context,
): Promise<void> {
  const language = languageOf(interaction.locale);
  const say = words[language];
  const { truth, isRevealed } = await drillOf(replayId, context);
  const guess = await guessOf(interaction.user.id, replayId, context);
  if (isRevealed)
    return reply(interaction, { private: true, card: resultCard(truth, guess, language) });
  const options = SCENARIOS.map(({ name, title }) => ({
    label: title[language],
    value: name,
    isChosen: name === guess?.scenario,
  }));
  await showForm(interaction, {
    id: ids.guess.of({ replayId }),
    title: say.question,
    inputs: [
      { type: 'select', id: 'scenario', label: say.what, options },
      {
        type: 'text',
        label: say.who,
        description: say.whoHint,
        value: guess?.suspects || undefined,
        isOptional: true,
      },
    ],
  });
}

export async function takeGuess(
  interaction: ModalSubmitInteraction,
  { replayId }: State,
  context: Context,
): Promise<void> {
  const language = languageOf(interaction.locale);
  const say = words[language];
  const isChange = interaction.isFromMessage() && interaction.message.flags.has('Ephemeral');
  await (isChange ? deferUpdate(interaction) : defer(interaction, true));
  if ((await drillOf(replayId, context)).isRevealed) throw new Refusal(refusals.tooLate);
  const guess = {
    drillId: replayId,
    userId: interaction.user.id,
    scenario: submittedChoices(interaction, 'scenario')[0],
    suspects: plain(submittedText(interaction), MAX_SUSPECTS_LENGTH),
  };
  await context.store.drills.guess(guess);
  const lines = [titleOf(guess.scenario, language), guess.suspects].filter(Boolean);
  const message = {
    private: true,
    card: { title: say.noted, description: { lines } },
    rows: [[{ label: say.change, id: ids.guess.of({ replayId }) }]],
  };
  await (isChange ? update(interaction, message) : reply(interaction, message));
}

/** The first press tells the channel. A later one tells only the moderator. */
export async function reveal(
  interaction: ButtonInteraction,
  { replayId }: State,
  context: Context,
): Promise<void> {
  const { drills } = context.store;
  await deferUpdate(interaction);
  const { truth } = await drillOf(replayId, context);
  const isFirst = await drills.setRevealed(replayId, 1);
  try {
    const card = revealCard(truth, await drills.guesses({ drillId: replayId }));
    const mine = { label: words[truth.language].mine, id: ids.guess.of({ replayId }) };
    await reply(interaction, { private: !isFirst, card, rows: [[mine]] });
  } catch (error) {
    if (isFirst) await drills.setRevealed(replayId, 0);
    throw error;
  }
}

async function drillOf(
  id: string,
  { store, clock }: Context,
): Promise<{ truth: Truth; isRevealed: boolean }> {
  const drill = await store.drills.get(id, clock.now());
  if (!drill) throw new Refusal(refusals.expired);
  return { truth: JSON.parse(drill.truth) as Truth, isRevealed: drill.isRevealed === 1 };
}

async function guessOf(
  userId: string,
  drillId: string,
  { store }: Context,
): Promise<Guess | undefined> {
  return (await store.drills.guesses({ drillId, userId })).at(0);
}

function titleOf(scenario: string, language: Language): string {
  return SCENARIOS.find(({ name }) => name === scenario)?.title[language] ?? scenario;
}

function marked(isRight: boolean, line: string): string {
  return `${isRight ? '✅' : '❌'} ${line}`;
}

function truthCard({ scenario, story }: Truth, language: Language): Card {
  const title = words[language].truth(titleOf(scenario, language));
  return { title, tone: 'good', description: { lines: [story[language]] } };
}

/** It counts the guesses, and never says whose they were. */
function revealCard(truth: Truth, guesses: Guess[]): Card {
  const { language } = truth;
  const say = words[language];
  const lines = SCENARIOS.flatMap(({ name, title }) => {
    const votes = guesses.filter(({ scenario }) => scenario === name);
    if (votes.length === 0) return [];
    return [marked(isRightScenario(votes[0], truth), say.votes(title[language], votes.length))];
  });
  if (guesses.length === 0) lines.push(say.nobodyGuessed);
  else if (truth.culprits.length > 0)
    lines.push(say.named(guesses.filter((guess) => namesCulprit(guess, truth)).length));
  return {
    ...truthCard(truth, language),
    fields: [
      { heading: say.tellingLines, lines: truth.tellingLines },
      { heading: say.guesses(guesses.length), lines },
    ],
    footer: say.seed(truth.seed),
  };
}

function resultCard(truth: Truth, guess: Guess | undefined, language: Language): Card {
  const say = words[language];
  const lines = guess
    ? [marked(isRightScenario(guess, truth), titleOf(guess.scenario, language))]
    : [say.noGuess];
  if (guess?.suspects) lines.push(marked(namesCulprit(guess, truth), guess.suspects));
  return { ...truthCard(truth, language), fields: [{ heading: say.yourGuess, lines }] };
}
