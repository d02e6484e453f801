import { api, keepKey } from '../core/api.ts';
import { type Player, playerWithId } from '../core/device.ts';

/** The player's key, which the server makes the first time that it is needed. */
export const keyOf = async (player: Player): Promise<string> =>
  playerWithId(player.id)?.key ?? keepKey(player, (await api.createPlayer()).key);
