import './challenges.css';
import type { VNode } from 'preact';
import { formatCode } from '../../shared/api/codes.ts';
import { challengeApi } from '../core/other-api.ts';
import { type PageProps, to } from '../core/route.ts';
import { useLoad } from '../core/use-load.ts';
import { useLinks } from '../share/link.ts';
import { OnlyHere } from '../share/only-here.tsx';
import { QrCode } from '../share/qr-code.tsx';
import { Share } from '../share/share.tsx';
import { Choice } from '../ui/choice.tsx';
import { Screen } from '../ui/screen.tsx';
import { LiveClass } from './live/class.tsx';
import * as text from './messages.ts';
import { Unloaded } from './unloaded.tsx';

/** Safe to project: neither the page nor its address holds a word or a key. */
export default function Invite({ params: [asked = ''] }: PageProps): VNode {
  const { value: challenge, ...load } = useLoad(() => challengeApi.getChallenge(asked));
  const { linkTo, host, onlyHere } = useLinks();
  if (!challenge) return <Unloaded {...load} />;
  const { id, title, totalRounds } = challenge;
  const link = linkTo('d', id);
  const isForFriend = totalRounds === 1 && !title;
  const share = <Share content={`${text.invitation(title)}\n${link}`} />;
  return (
    <Screen title={isForFriend ? text.ready : text.classReady} wide>
      {title && <h2>{title}</h2>}
      <div class="invite">
        <div class="way-in stack">
          {isForFriend && share}
          <QrCode text={link} label={text.inviteQr} />
          <p>{text.howToEnter(host)}</p>
          <p class="code large" translate={false}>
            {formatCode(id)}
          </p>
          {!isForFriend && share}
        </div>
        <div class="stack">
          {onlyHere && <OnlyHere host={host} />}
          {isForFriend ? (
            <Choice href={to('resultados', id)} label={text.seeResults} hint={text.keepPrivateLink} />
          ) : (
            <LiveClass id={id} />
          )}
        </div>
      </div>
    </Screen>
  );
}
