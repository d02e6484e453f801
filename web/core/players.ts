import type { Drawing } from '../../shared/api/routes.ts';
import { stored } from './stored.ts';

export interface Player {
  readonly key: string;
  readonly name: string | null;
}

/** One person's go at a challenge on this browser. */
export interface Seat {
  readonly challengeId: string;
  readonly matchId: string;
  readonly key: string;
  readonly name: string;
  readonly drawing: Drawing;
}

/** Computers are shared, so a browser keeps every key until its owner takes it away. */
export interface Device {
  readonly current: string | null;
  readonly players: readonly Player[];
  readonly seats: readonly Seat[];
}

export const device = stored<Device>({
  area: 'localStorage',
  name: 'players',
  initial: { current: null, players: [], seats: [] },
});

export const changeDevice = (change: Partial<Device>): void => device.set({ ...device.get(), ...change });

/** Adds a player to the list, or gives a known one the name that tells them apart. */
export function remember(key: string, name: string | null): void {
  const { players } = device.get();
  changeDevice({
    players: players.some((player) => player.key === key)
      ? players.map((player) => (player.key === key && name ? { key, name } : player))
      : [...players, { key, name }],
  });
}

export const seatAt = (matchId: string): Seat | undefined =>
  device.get().seats.find((seat) => seat.matchId === matchId);

/** The key that a match is played with: a pupil's own, or else the current player's. */
export const keyFor = (matchId: string): string | undefined =>
  seatAt(matchId)?.key ?? device.get().current ?? undefined;
