import 'memory-games';
import { createRef } from 'react';

const game = createRef<HTMLElementTagNameMap['memory-match']>();

export const valid = (
  <game-shell boss-key="page" analytics="ga4" className="games">
    <memory-match ref={game} key="match" difficulty="hard" pairs={4} lang="es" />
    <memory-test challenge="grid" sound ongame-end={({ detail }) => detail.newBest} />
    <memory-quiz answer="type" ongame-answer={({ detail }) => detail.correct} />
    <position-memory mode="endless" theme="dark">
      <span slot="fallback">This game needs JavaScript.</span>
    </position-memory>
  </game-shell>
);

// @ts-expect-error There is no such difficulty.
export const wrongValue = <memory-match difficulty="impossible" />;
// @ts-expect-error The detail has no such key.
export const wrongDetail = <memory-match ongame-end={({ detail }) => detail.points} />;
