import { device, type Player } from '../core/device.ts';
import { toldApart } from '../core/namesakes.ts';
import * as text from './messages.ts';

/** What a player is called on this browser, unlike anyone else on it. */
export function nameOf(player: Player): string {
  const named = device.get().players.map(({ id, name }) => ({ id, name: name ?? text.unnamedPlayer(id) }));
  return toldApart(named).find(({ id }) => id === player.id)?.name ?? '';
}

/** The name by which somebody on this browser is known, if `typed` is one. */
export function takenName(typed: string): string | undefined {
  const names = device
    .get()
    .players.flatMap(({ name, seats }) => [name ?? '', ...seats.map((seat) => seat.name)]);
  return names.find((name) => name.toLowerCase() === typed.toLowerCase());
}
