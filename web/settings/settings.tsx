import type { VNode } from 'preact';
import { currentPlayer, device, mustAskWho } from '../core/device.ts';
import { to } from '../core/route.ts';
import { type Settings, settings } from '../core/settings.ts';
import { useStore } from '../core/store.ts';
import { showTheme } from '../core/theme.ts';
import { Options, Toggle } from '../forms/form.tsx';
import { Departure } from '../players/departure.tsx';
import * as playerText from '../players/messages.ts';
import { PlayingAs } from '../players/playing-as.tsx';
import { Rename } from '../players/rename.tsx';
import { Choice } from '../ui/choice.tsx';
import * as otherLabels from '../ui/other-labels.ts';
import { Screen } from '../ui/screen.tsx';
import * as text from './messages.ts';

const optionsOf = <Value extends string>(labels: Record<Value, string>): [Value, string][] =>
  Object.entries(labels) as [Value, string][];

const change = (part: Partial<Settings>): void => settings.set({ ...settings.get(), ...part });

export function SettingsScreen(): VNode {
  const { theme, drawing, keyboard, sound, typing } = useStore(settings);
  useStore(device);
  const player = currentPlayer();
  return (
    <Screen title={otherLabels.settings}>
      <Options
        legend={text.look}
        value={theme}
        options={optionsOf(text.themes)}
        onChange={(theme) => {
          change({ theme });
          showTheme(theme);
        }}
      />
      <Options
        legend={text.drawing}
        value={drawing}
        options={optionsOf(text.drawings)}
        onChange={(drawing) => change({ drawing })}
      />
      <Options
        legend={text.keyboard}
        value={keyboard}
        options={optionsOf(text.keyboards)}
        onChange={(keyboard) => change({ keyboard })}
      />
      <div>
        <Toggle label={text.sound} checked={sound} onChange={(sound) => change({ sound })} />
        <Toggle label={text.typing} checked={typing} onChange={(typing) => change({ typing })} />
      </div>

      <h2>{text.yourData}</h2>
      <PlayingAs />
      {mustAskWho() && <Choice href={to('jogadores', 'ajustes')} label={playerText.whoIsPlaying} main />}
      {player && <Rename player={player} />}
      {player?.key && <Choice href={to('aparelho')} label={text.transfer} />}
      <Choice href={to('chave')} label={playerText.haveKey} />
      <Departure />
    </Screen>
  );
}
