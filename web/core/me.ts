import type { Me } from '../../shared/api/client.ts';
import { api, ifPlayer } from './api.ts';
import { changePlayer, currentPlayer } from './device.ts';

/** Also takes up a name that the player gave on another device. */
export async function loadMe(player = currentPlayer()): Promise<Me | null> {
  const me = await ifPlayer(api.getMe, player);
  if (player && me?.name && me.name !== player.name) changePlayer(player, { name: me.name });
  return me;
}
