import type { VNode } from 'preact';
import { formatCode } from '../../shared/api/codes.ts';
import { ifPlayer } from '../core/api.ts';
import { dateAndTime } from '../core/dates.ts';
import { isShared } from '../core/device.ts';
import { challengeApi } from '../core/other-api.ts';
import { to } from '../core/route.ts';
import { useLoad } from '../core/use-load.ts';
import { PlayingAs } from '../players/playing-as.tsx';
import { Choice } from '../ui/choice.tsx';
import * as labels from '../ui/labels.ts';
import * as otherLabels from '../ui/other-labels.ts';
import { Screen } from '../ui/screen.tsx';
import { Waiting } from '../ui/waiting.tsx';
import * as text from './messages.ts';
import { useNotice } from './notice.ts';

export function Authored(): VNode {
  const [notice] = useNotice();
  const { value: challenges, ...load } = useLoad(
    async () => (await ifPlayer(challengeApi.listChallenges))?.challenges ?? [],
  );
  return (
    <Screen title={otherLabels.myChallenges} back={to('amigos')}>
      {isShared() && <PlayingAs />}
      {notice && (
        <p class="note" tabIndex={-1} data-arrive>
          {notice}
        </p>
      )}
      <div class="row">
        <Choice href={to('desafiar')} label={otherLabels.challengeFriend} main />
        <Choice href={to('turma')} label={text.classroom} main />
      </div>
      {!challenges && <Waiting {...load} />}
      {challenges?.length === 0 && <p class="empty">{text.noChallenges}</p>}
      {challenges?.map(({ id, title, word, totalRounds, createdAt }) => (
        <Choice
          href={to('resultados', id)}
          label={title ?? word ?? `${labels.modes.challenge} ${formatCode(id)}`}
          hint={`${text.words(totalRounds)} · ${dateAndTime(createdAt)}`}
        />
      ))}
    </Screen>
  );
}
