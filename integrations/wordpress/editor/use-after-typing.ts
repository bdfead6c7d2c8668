import { React } from './wordpress.ts';

const TYPING_PAUSE_MS = 300;

/** Does `work` at once, then whenever `inputs` have changed and rested. A change aborts its signal. */
export function useAfterTyping(inputs: unknown[], work: (signal: AbortSignal) => unknown) {
  const pause = React.useRef(0);
  React.useEffect(() => {
    const wanted = new AbortController();
    const timer = setTimeout(() => work(wanted.signal), pause.current);
    pause.current = TYPING_PAUSE_MS;
    return () => {
      wanted.abort();
      clearTimeout(timer);
    };
  }, inputs);
}
