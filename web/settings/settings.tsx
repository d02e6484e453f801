import type { VNode } from 'preact';
import { changeDevice, device } from '../core/players.ts';
import { to } from '../core/route.ts';
import { type Settings, settings } from '../core/settings.ts';
import { useStore } from '../core/store.ts';
import { Options, Toggle } from '../forms/form.tsx';
import { Departure } from '../players/departure.tsx';
import * as playerText from '../players/messages.ts';
import { PlayerOptions } from '../players/player-options.tsx';
import { Choice } from '../ui/choice.tsx';
import * as labels from '../ui/labels.ts';
import { Screen } from '../ui/screen.tsx';
import * as text from './messages.ts';

const optionsOf = <Value extends string>(labels: Record<Value, string>): [Value, string][] =>
  Object.entries(labels) as [Value, string][];

const change = (part: Partial<Settings>): void => settings.set({ ...settings.get(), ...part });

export function SettingsScreen(): VNode {
  const { theme, drawing, sound, typing } = useStore(settings);
  const { current, players } = useStore(device);
  return (
    <Screen title={labels.settings}>
      <Options
        legend={text.look}
        value={theme}
        options={optionsOf(text.themes)}
        onChange={(theme) => change({ theme })}
      />
      <Options
        legend={text.drawing}
        value={drawing}
        options={optionsOf(text.drawings)}
        onChange={(drawing) => change({ drawing })}
      />
      <div>
        <Toggle label={text.sound} checked={sound} onChange={(sound) => change({ sound })} />
        <Toggle label={text.typing} checked={typing} onChange={(typing) => change({ typing })} />
      </div>

      <h2>{text.yourData}</h2>
      {players.some(({ key }) => key !== current) && (
        <PlayerOptions
          legend={text.playersHere}
          value={current}
          onChange={(key) => changeDevice({ current: key })}
        />
      )}
      {current && <Choice href={to('aparelho')} label={text.transfer} />}
      <Choice href={to('chave')} label={playerText.haveKey} />
      <Departure />
    </Screen>
  );
}
