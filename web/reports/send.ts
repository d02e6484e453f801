import type { BodyOf } from '../../shared/api/client.ts';
import { api, hasCode } from '../core/api.ts';
import { currentPlayer } from '../core/device.ts';
import { moderationApi } from '../core/other-api.ts';
import { stored } from '../core/stored.ts';

/** For whoever is only looking. It does nothing but report, so that they count once and become no player here. */
const visitorKey = stored<string | null>({ area: 'localStorage', name: 'reporter', initial: null });

export async function sendReport(subject: BodyOf<'report'>): Promise<void> {
  for (const key of [currentPlayer()?.key, visitorKey.get()]) {
    try {
      if (key) return await moderationApi.report(subject, { key });
    } catch (error) {
      // A key that never plays expires in a week.
      if (!hasCode(error, 'unknown-key')) throw error;
    }
  }
  const { key } = await api.createPlayer();
  visitorKey.set(key);
  await moderationApi.report(subject, { key });
}
