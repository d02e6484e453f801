import type { VNode } from 'preact';
import { device } from '../core/players.ts';
import { absolute, to } from '../core/route.ts';
import { QrCode } from '../share/qr-code.tsx';
import { Share } from '../share/share.tsx';
import { Screen } from '../ui/screen.tsx';
import * as text from './messages.ts';

function Key({ value }: { readonly value: string }): VNode {
  const link = absolute(to('chave', value));
  return (
    <>
      <p>{text.transferHow}</p>
      <QrCode text={link} label={text.transferQr} />
      <p class="code">{value}</p>
      <p class="note">{text.transferWarning}</p>
      <Share content={link} secret />
    </>
  );
}

export default function Transfer(): VNode {
  const { current } = device.get();
  return (
    <Screen title={text.transferTitle} back={to('ajustes')}>
      {current ? <Key value={current} /> : <p class="empty">{text.noPlayer}</p>}
    </Screen>
  );
}
