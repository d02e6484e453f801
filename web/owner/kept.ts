import { stored } from '../core/stored.ts';

// The owner's key belongs to no player. It lasts as long as the tab, unless the owner says that the device is theirs.

const inTab = stored<string | null>({ area: 'sessionStorage', name: 'owner', initial: null });
const onDevice = stored<string | null>({ area: 'localStorage', name: 'owner', initial: null });

export const isOwnerRemembered = (): boolean => onDevice.get() !== null;

export const keptOwnerKey = (): string | null => onDevice.get() ?? inTab.get();

export function keepOwnerKey(key: string | null, remember: boolean): void {
  inTab.set(remember ? null : key);
  onDevice.set(remember ? key : null);
}
