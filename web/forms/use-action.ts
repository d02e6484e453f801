import { useRef, useState } from 'preact/hooks';

export interface Action {
  readonly busy: boolean;
  /** The message of whatever the last run threw. */
  readonly error: string | null;
  readonly run: (work: () => unknown) => Promise<void>;
  readonly clearError: () => void;
}

/** Something that a person asks for: it runs once at a time, however often they tap. */
export function useAction(): Action {
  const [state, setState] = useState<Pick<Action, 'busy' | 'error'>>({ busy: false, error: null });
  const running = useRef(false);

  async function run(work: () => unknown): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, error: null });
    let error: string | null = null;
    try {
      await work();
    } catch (failure) {
      error = (failure as Error).message;
    }
    running.current = false;
    setState({ busy: false, error });
  }

  return { ...state, run, clearError: () => setState((now) => ({ ...now, error: null })) };
}
