/** All that options, records and forms know of a challenge. */
export interface ChallengeDefinition {
  /** In English, for forms. */
  name: string;
  unit: 'digits' | 'steps' | 'squares' | 'blocks';
  /** Whether its items have an order, and so can be recalled backward. */
  isOrdered: boolean;
  /** For a challenge that has a lab procedure: the length after which that stops. */
  longestInLab?: number;
}
