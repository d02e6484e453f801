import { device, type Player } from '../core/device.ts';
import { withNumber } from '../core/format.ts';
import { toldApart } from '../core/namesakes.ts';
import * as text from './messages.ts';

const isSame = (name: string | null, other: string): boolean => name?.toLowerCase() === other.toLowerCase();

const labelOf = ({ id, name, nth }: Player): string =>
  name === null ? text.unnamedPlayer(id) : withNumber({ name, nth });

/** What a player is called on this browser, unlike anyone else on it. */
export function nameOf(player: Player): string {
  const labelled = device.get().players.map((each) => ({ id: each.id, name: labelOf(each) }));
  return toldApart(labelled).find(({ id }) => id === player.id)?.name ?? '';
}

/** The fields that give a player this name, numbered after any namesakes that they have here. */
export function named(name: string, player?: Player): Pick<Player, 'name' | 'nth'> {
  const namesakes = device
    .get()
    .players.filter((other) => other.id !== player?.id && isSame(other.name, name));
  return {
    name,
    nth: namesakes.length > 0 ? Math.max(...namesakes.map(({ nth = 1 }) => nth)) + 1 : undefined,
  };
}

/** The name by which somebody else on this browser is known, if `typed` is one. */
export function takenName(typed: string, asker?: Player): string | undefined {
  return device
    .get()
    .players.filter(({ id }) => id !== asker?.id)
    .flatMap(({ name, seats }) => [name ?? '', ...seats.map((seat) => seat.name)])
    .find((name) => isSame(name, typed));
}
