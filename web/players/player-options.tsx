import type { VNode } from 'preact';
import { toldApart } from '../core/namesakes.ts';
import { device } from '../core/players.ts';
import { Options } from '../forms/form.tsx';
import * as text from './messages.ts';

interface PlayerOptionsProps {
  readonly legend: string;
  readonly value: string | null;
  readonly onChange: (key: string | null) => void;
}

export function PlayerOptions(props: PlayerOptionsProps): VNode {
  const named = device.get().players.map(({ key, name }) => ({ key, name: name ?? text.unnamedPlayer(key) }));
  return <Options options={toldApart(named).map(({ key, name }) => [key, name] as const)} {...props} />;
}
