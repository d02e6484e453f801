import { ApiError, type Client, type Me } from '../shared/api/client.ts';
import type { Keyring } from './keyring.ts';

/** A client of one server, which is anonymous without a key. */
export type ClientFor = (key?: string) => Client;

export interface Identity {
  readonly key: string;
  readonly me: Me;
}

/** This user on one server. Nothing is created there until a key is needed. */
export interface Player {
  readonly anonymous: Client;
  /** The first of `keys`, by default the keyring's, that the server knows. */
  readonly identify: (keys?: readonly string[]) => Promise<Identity | null>;
  readonly requireKey: () => Promise<string>;
  readonly clientFor: (key: string) => Client;
  readonly adopt: (key: string) => void;
}

export function createPlayer(clientFor: ClientFor, keyring: Keyring): Player {
  const anonymous = clientFor();

  async function identify(keys: readonly string[] = keyring.list()): Promise<Identity | null> {
    for (const key of keys) {
      try {
        return { key, me: await anonymous.getMe({ key }) };
      } catch (error) {
        if (!(error instanceof ApiError && error.code === 'unknown-key')) throw error;
      }
    }
    return null;
  }

  async function requireKey(): Promise<string> {
    const known = await identify();
    if (known) return known.key;
    const { key } = await anonymous.createPlayer();
    keyring.add(key);
    return key;
  }

  return {
    anonymous,
    identify,
    requireKey,
    clientFor,
    adopt: keyring.add,
  };
}
