import { MOVE } from '../messages.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Turns Ctrl+C into a request to stop, so that `work` can end its calls and remove its draft. */
export async function interruptibly(work: (stop: AbortSignal) => Promise<void>): Promise<void> {
  const stopping = new AbortController();
  const interrupt = (): void => stopping.abort();
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    await work(stopping.signal);
  } catch (error) {
    throw stopping.signal.aborted ? new Error(MOVE.interrupted) : error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
