import { withKeys } from '../../cli/keys';
import { print } from '../../cli/output';
import type { ListEdit } from '../../patterns/edit';
import { type Block, renderDocument } from '../../render/layout/document';
import { paint } from '../../render/layout/terminal';
import type { Proposal } from '../../tune/tune';
import { evidenceOf, exampleBlocks, titleOf } from './view';

type Answer = 'y' | 'n' | 'u' | 'q';

const KEYS = { y: 'yes', n: 'no', u: 'undo', q: 'save and quit', 'Ctrl-C': 'quit without saving' };
const APPROVAL_NOTE =
  'A block approves nothing, so Claude may ask again. A standing approval is your answer in advance. It is never given where anything in the message is risky.';

/** Asks about each proposal, and returns the accepted edits. Returns nothing if the user cancels. */
export function reviewProposals(
  proposals: Proposal[],
  file: string,
  takesMessages: boolean,
): Promise<ListEdit[] | undefined> {
  return withKeys(async (pressed) => {
    const keys = pressed[Symbol.asyncIterator]();
    /** One entry for each proposal that has been answered: its edit, or `null` if it was declined. */
    const edits: (ListEdit | null)[] = [];
    print(`\n${await renderDocument([{ text: `The changes that you accept are written to ${file} at the end.` }])}`);

    for (let proposal = proposals[0]; proposal; proposal = proposals[edits.length]) {
      let answer = await ask(keys, cardOf(proposal, `${edits.length + 1} of ${proposals.length}`));
      let edit: ListEdit | null = answer === 'y' ? proposal : null;
      if (edit && takesMessages && canBeApproved(proposal)) {
        const message = `The answer to "${proposal.wording}" is yes. Do it without asking.`;
        answer = await ask(keys, [{ heading: `Also give a standing approval: ${message}` }, { text: APPROVAL_NOTE }]);
        if (answer === 'y') edit = { ...edit, message };
        if (answer === 'u') continue;
      }
      if (!answer) return undefined;
      if (answer === 'u') edits.pop();
      else edits.push(edit);
      if (answer === 'q') break;
    }
    print('');
    return edits.filter((edit) => edit !== null);
  });
}

function canBeApproved({ kind, action, patterns }: Proposal): boolean {
  return kind === 'phrase' && action === 'add' && patterns[0]?.scope === 'question';
}

function cardOf(proposal: Proposal, position: string): Block[] {
  return [
    { heading: `${position}: ${titleOf(proposal)}`, detail: evidenceOf(proposal) },
    ...(proposal.kind === 'approval' ? [{ text: APPROVAL_NOTE }] : []),
    ...(proposal.kind === 'family' && proposal.examples.length === 0
      ? [{ text: `Its first pattern: ${proposal.patterns[0]?.text}` }]
      : []),
    ...exampleBlocks([proposal]),
  ];
}

/** Shows the card and waits for one of the keys. */
async function ask(keys: AsyncIterator<string>, card: Block[]): Promise<Answer | undefined> {
  const help = Object.entries(KEYS).map(([key, meaning]) => `${paint('accent', key)} ${meaning}`);
  print(`\n${await renderDocument(card)}\n\n${help.join('   ')}`);
  for (let next = await keys.next(); !next.done; next = await keys.next()) {
    const key = next.value === 's' ? 'n' : next.value;
    if (key !== 'y' && key !== 'n' && key !== 'u' && key !== 'q') continue;
    print(paint(key === 'y' ? 'good' : 'faint', `→ ${KEYS[key]}`));
    return key;
  }
  return undefined;
}
