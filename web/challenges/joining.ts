import type { Challenge } from '../../shared/api/client.ts';
import { api, asPlayer, ifPlayer, newPlayer } from '../core/api.ts';
import { changeDevice, device, remember, type Seat } from '../core/players.ts';
import { settings } from '../core/settings.ts';
import * as text from './messages.ts';

export const seatsAt = (challengeId: string): Seat[] =>
  device.get().seats.filter((seat) => seat.challengeId === challengeId);

/** A key plays a challenge once, and a pupil at the teacher's computer must not play as the teacher. */
async function needsOwnKey(challengeId: string): Promise<boolean> {
  if (seatsAt(challengeId).length > 0) return true;
  return (await ifPlayer(api.listChallenges))?.challenges.some(({ id }) => id === challengeId) ?? false;
}

/** Seats one new person. What it remembers makes a second attempt go on from the first. */
export function createJoiner(): (challenge: Challenge, name: string) => Promise<Seat> {
  let ownKey: string | undefined;
  let warnedAbout: string | undefined;

  return async ({ id: challengeId, drawing }, name) => {
    const namesake = seatsAt(challengeId).find((seat) => seat.name.toLowerCase() === name.toLowerCase());
    if (namesake && warnedAbout !== name) {
      warnedAbout = name;
      throw new Error(text.alreadyHere(namesake.name));
    }

    // A child who meets the game through a gentle challenge should not find a gallows on its menu.
    if (drawing === 'balloons' && device.get().players.length === 0)
      settings.set({ ...settings.get(), drawing });

    if (await needsOwnKey(challengeId)) ownKey ??= await newPlayer();
    const start = async ({ key = '' }) => ({
      key,
      match: await api.startMatch({ mode: 'challenge', challengeId, name }, { key }),
    });
    const { key, match } = await (ownKey ? start({ key: ownKey }) : asPlayer(start));

    // The current key may have begun this challenge on another device, for someone else.
    const begun = match.version > 1;
    const seat = { challengeId, matchId: match.id, key, name: begun ? text.whoBegan : name, drawing };
    changeDevice({ seats: [...device.get().seats, seat] });
    if (begun) throw new Error(text.begunElsewhere);
    if (!device.get().players.find((player) => player.key === key)?.name) remember(key, name);
    return seat;
  };
}
