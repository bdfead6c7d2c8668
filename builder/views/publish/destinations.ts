import { IS_ONE_FILE } from '../../site/files.ts';
import type { Answer } from '../../answers/types.ts';
import { course, file, paper, siteBuilder } from './files.ts';
import { colleague, link } from './links.ts';
import type { Destination } from './parts.ts';
import { ownSite, strictEditor, wordpress } from './sites.ts';

/** By the names that answers give them. */
const DESTINATIONS: Record<string, Destination> = {
  wordpress,
  inline: siteBuilder,
  site: ownSite,
  editor: strictEditor,
  link,
  file,
  course,
  paper,
  colleague,
};

/** The answer's own, and the others that it has a use for. */
export function destinationsOf(answer: Answer): Record<'own' | 'others', Destination[]> {
  const works = ({ needsSite }: Destination) => !(needsSite && IS_ONE_FILE);
  const own = answer.destinations.map((name) => DESTINATIONS[name]!).filter(works);
  const others = Object.values(DESTINATIONS).filter(
    (one) => works(one) && !own.includes(one) && (one.suits?.(answer) ?? true),
  );
  return { own, others };
}
