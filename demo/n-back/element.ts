import { css, html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import {
  button,
  defineGame,
  GameElement,
  range,
  shape,
  stat,
  text,
  untimedSwitch,
} from 'memory-games/kit';
import type { Move, OptionValues, Screen, View } from 'memory-games/kit';
import { QUESTIONS, rules, type Action, type definition, type State } from './rules.ts';

const strings = {
  'nback.name': 'N-back',
  'nback.remember': 'Remember this shape',
  'nback.ask': { one: 'The same as the last card?', other: 'The same as {n} cards back?' },
  'nback.help': 'Compare each shape with the card marked “?”. Unless Untimed, you have 3 seconds.',
  'nback.keys': 'Left arrow for Same, right arrow for Different.',
  'nback.next': 'Next',
  'nback.same': 'Same',
  'nback.different': 'Different',
  'nback.right': 'Right.',
  'nback.wrong': 'Wrong.',
  'nback.unit': 'of {n} right',
};
type Key = keyof typeof strings;
type NBackView = View<State, Action, Key>;

const KEYS: Record<string, Action['type']> = { ArrowLeft: 'same', ArrowRight: 'different' };

class NBack extends GameElement<State, Action, Key> {
  static override styles = css`
    .cards {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: 2cqi;
      margin: 3cqi 0;
    }
    .card {
      display: grid;
      place-items: center;
      width: 11cqi;
      aspect-ratio: 3/4;
      border: 1px solid #8886;
      border-radius: 2cqi;
      background: #8882;
      font-size: 7cqi;
    }
    .up {
      width: min(34cqi, 32svh);
      animation: turn 0.2s;
    }
    .marks {
      display: flex;
      gap: 3px;
      width: 80%;
      height: 1em;
      align-items: center;
    }
    .marks i {
      flex: 1;
      height: 25%;
      border-radius: 2px;
      background: #8885;
    }
    .marks .true {
      height: 100%;
      background: var(--game-success, #2a9d63);
    }
    .marks .false {
      height: 50%;
      background: var(--game-danger, #e04646);
    }
    @keyframes turn {
      from {
        transform: rotateY(90deg);
      }
    }
  `;

  protected override setup() {
    return { seed: this.seed, back: this.back, pace: this.chosen('pace') };
  }

  protected override screen(view: NBackView): Screen {
    const { state, t } = view;
    const howTo = { pointer: t('nback.help'), keys: t('nback.keys') };
    const untimed = untimedSwitch(t('untimed'), state.setup.pace, (pace) =>
      this.choose('pace', pace),
    );
    return {
      name: t('nback.name'),
      menu: () => ({ howTo, items: untimed }),
      ...(state.endedAt === null ? { ...playing(view), help: howTo } : finished(view)),
    };
  }

  protected override keyHandler({ state, act }: NBackView, key: string) {
    const type = KEYS[key];
    return type && state.endedAt === null ? { run: () => act({ type }) } : undefined;
  }

  protected override moved({ after, events }: Move<State, Action>) {
    if (after.endedAt !== null) return 'win';
    return events.includes('game-mistake') ? 'miss' : after.marks.length ? 'match' : 'turn';
  }
}
interface NBack extends OptionValues<typeof definition.options> {}

function playing({ state: { cards, turn, marks, setup, progress }, t, act }: NBackView) {
  const isAsking = turn >= setup.back;
  const prompt = isAsking ? t('nback.ask', { n: setup.back }) : t('nback.remember');
  const answer = (type: Action['type']) =>
    button(type, t(`nback.${type}`), () => act({ type }), {
      primary: true,
      next: type !== 'different',
    });
  const faceDown = (index: number) => text(isAsking && !index ? '?' : '', 'card');
  const verdict = marks.length ? t(marks.at(-1) ? 'nback.right' : 'nback.wrong') : '';
  return {
    id: isAsking ? 'asking' : 'learning',
    status: [
      stat(t('round'), t('outOf', { n: marks.length + 1, total: QUESTIONS })),
      stat(t('score'), t.number(progress)),
    ],
    stage: html`<div class="fill">
      ${text(prompt, 'title')}
      <div class="cards" aria-hidden="true">
        ${range(Math.min(turn, setup.back)).map(faceDown)}
        ${keyed(turn, html`<span class="card up" part="card">${shape(cards[turn]!)}</span>`)}
      </div>
      <div class="marks">
        ${range(QUESTIONS).map((at) => html`<i class=${`${marks[at]}`}></i>`)}
      </div>
    </div>`,
    actions: isAsking ? [answer('same'), answer('different')] : answer('next'),
    narration: [
      verdict,
      `${turn + 1}. ${t(`shape.${cards[turn]!}`)}.`,
      turn > setup.back ? '' : prompt,
    ],
  };
}

const finished = ({ state, t, best, newBest, restart }: NBackView) => ({
  id: 'finished',
  result: {
    title: t('runOver'),
    value: t.number(state.progress),
    unit: t('nback.unit', { n: QUESTIONS }),
    best: t.number(best ?? state.progress),
    newBest,
    trail: state.marks.map((isRight) => (isRight ? '🟩' : '🟥')),
    main: button('restart', t('playAgain'), restart, { primary: true }),
  },
});

defineGame(NBack, { rules, strings, nameKey: 'nback.name' });
