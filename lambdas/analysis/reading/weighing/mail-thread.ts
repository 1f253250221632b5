import { oncePer } from '../once-per.ts';
import type { Statement } from '../statements.ts';

const OPENS_A_MAIL = /^from:|wrote:$|original message/;

/** For each sentence, how many mails lie between it and the first price. Empty unless it is a thread. */
const mailsOf = oncePer((statements: Statement[]): number[] => {
  const firstPrice = statements.findIndex(({ figures }) => figures.length > 0);
  let mails = 0;
  const counts = statements.map(({ text, row }, at) => {
    const opens =
      OPENS_A_MAIL.test(text) ||
      (row.evidence.text.startsWith('>') && !statements[at - 1]?.row.evidence.text.startsWith('>'));
    return at > firstPrice && opens ? ++mails : mails;
  });
  return mails > 0 ? counts : [];
});

/** In a thread the newest mail stands first, and its price is the last word. */
export function mailAt(statements: Statement[], place: number): string {
  const mails = mailsOf(statements)[place];
  return mails === undefined ? '' : mails === 0 ? 'newest' : 'older';
}
