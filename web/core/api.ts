import { ApiError, type CallOptions, createClient, type Me } from '../../shared/api/client.ts';
import { changeDevice, device, remember } from './players.ts';

/** Few attempts, so that a screen soon says what is wrong; it then keeps trying by itself. */
export const api = createClient({ baseUrl: '', attempts: 2 });

export const isTemporary = (error: unknown): boolean => error instanceof ApiError && error.temporary;

export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  error instanceof ApiError && codes.includes(error.code);

export async function newPlayer(): Promise<string> {
  const { key } = await api.createPlayer();
  remember(key, null);
  return key;
}

/** Calls as the current player; null when there is none, or the server no longer knows the key. */
export async function ifPlayer<Answer>(
  call: (options: CallOptions) => Promise<Answer>,
): Promise<Answer | null> {
  const key = device.get().current;
  if (!key) return null;
  try {
    return await call({ key });
  } catch (error) {
    if (!hasCode(error, 'unknown-key')) throw error;
    // The key stays in the list: it works again if the owner restores a backup.
    changeDevice({ current: null });
    return null;
  }
}

/** There is no sign-up: a player is made the first time that one is needed. */
export async function asPlayer<Answer>(call: (options: CallOptions) => Promise<Answer>): Promise<Answer> {
  const answer = await ifPlayer(call);
  if (answer) return answer;
  const key = await newPlayer();
  changeDevice({ current: key });
  return call({ key });
}

export const loadMe = (): Promise<Me | null> => ifPlayer(api.getMe);
