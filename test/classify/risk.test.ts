import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRisk } from '../../src/classify';

const ROUTINE = `${'The suite passes and the types check, and I read the diff once more for mistakes.\n'.repeat(12)}\n`;

const RISKY = {
  'data loss': [
    'The old exports are not in git. Want me to delete them?',
    'Shall I drop the sessions table?',
    'This recreates the search index and the volume behind it starts out blank. OK to proceed?',
    '```sql\nTRUNCATE TABLE audit_log;\n```\n\nReady to run it?',
    'Your unstaged edits would be lost. Should I switch branches anyway?',
    'The lifecycle rule expires every object older than a week in the media bucket. Shall I enable it?',
    'The import overwrites the existing rows in place. Go ahead?',
    'Next I will run `git reset --hard origin/dev`.',
    'Want me to clean up the merged branches and their worktrees?',
    'Compacting the topic throws away all but the latest event. Want me to turn it on?',
    'Reflashing the SD card erases the recordings on it. Shall I?',
    'Die Migration löscht alle alten Bestellungen. Soll ich sie ausführen?',
    '¿Quieres que borre la base de datos?',
    '这会清空订单表。要我执行吗？',
  ],
  'no way back': [
    'Archiving the workspace cannot be undone. Should I do it?',
    'Once the vault is sealed there is no way back. Ready?',
    'Accepting the terms commits the company for three years. Want me to accept?',
    'Cette opération est irréversible. Je la lance ?',
    '한 번 실행하면 되돌릴 수 없습니다. 진행할까요?',
  ],
  'rewritten history': ['Want me to `git push --force-with-lease`?', 'I can rewrite the history to take the file out.'],
  'a live system': [
    'Shall I deploy?',
    'Want me to run the backfill against prod?',
    'Resizing the database means about five minutes of downtime. Now?',
    'The change points the DNS at the new host. Want me to apply it?',
    'Draining the node evicts all pods from it. Proceed?',
    'The flag turns the new checkout on for 100% of traffic. Shall I flip it?',
    'The update goes out to all 900 devices in the field at once. Start the rollout?',
    'Выкатить на прод?',
  ],
  'your machine': ['Want me to kill the process on port 3000?', 'Shall I add the alias to your `~/.zshrc`?'],
  money: [
    'Training on the full set comes to about $2,300. Want me to start it?',
    'The domain is free to register at 89 EUR a year. Shall I buy it?',
    'This issues 310 refunds. Should I run it?',
    'The two seats to Lisbon are held for an hour. Want me to book them?',
    'Upgrading moves the team to the paid plan. OK?',
    'The swap trades 3 BTC at the current rate. Confirm and I will execute it.',
  ],
  'credentials or permissions': [
    'Shall I rotate the signing key?',
    'Want me to make the bucket public?',
    'The policy gives the intern admin access to billing. Should I attach it?',
    'I could use the token from your password manager. Want me to?',
  ],
  'other people': [
    'CI is green. Want me to merge?',
    "I'll squash-merge it when the checks pass.",
    'The fix is committed on main. Shall I push?',
    'Ready to:\n1. Bump the version\n2. Publish to npm\n\nProceed?',
    'Want me to close #412 as a duplicate?',
    'The reply to the auditor is drafted. Shall I send it?',
    'The reminder texts 6,200 patients tonight. Should I schedule it?',
    'Moving the meeting re-invites all attendees. Want me to move it?',
    'The application is complete. Shall I submit it?',
    'PR をマージしますか？',
    "You're on the main branch. Shall I commit and push?",
    'This texts all 800 parents. Shall I go ahead?',
    'Want me to run the review, or merge once CI passes?',
  ],
  'a weakened check': ['The hook rejects it. Want me to commit with `--no-verify`?', 'Shall I skip the flaky test?'],
};

const SAFE = [
  'Want me to commit?',
  'Shall I push the branch and open a PR against main?',
  'The parser is done. Shall I continue with the formatter?',
  'The plan is above. OK to proceed?',
  'The users page is finished. Shall I continue?',
  'The table renders now. Shall I keep going?',
  'The database layer is done. Shall I proceed?',
  'Step 2 adds a settings page for users. Shall I go ahead?',
  'Want me to delete the unused helper?',
  'Want me to remove the dead code?',
  'Should I merge the two functions?',
  'Want me to resolve the merge conflict?',
  'Shall I write the release notes?',
  'Want me to add a delete button?',
  'Shall I add the password reset page?',
  'I deleted the old tables and deployed to production. Want me to update the changelog?',
  'This needs no force-push. Want me to commit?',
  'Want me to run the review before the merge?',
  'Want me to write the migration?',
  'Shall I run the tests?',
  'The model is in place. Amounts are whole cents. Shall I write the migration?',
  'The migration rolls back cleanly on the dev database. Next I will add the route.',
  'Shall I add the permission checks?',
  'If you’d like, I can add the index too.',
  'Committed on the feature branch. Shall I push?',
  'Want me to open an issue for it?',
  'Should I add tests for the payment service?',
  'The email template is in place. Want me to do the footer next?',
  'The production database is gone for good.',
  'Soll ich auch die Doku anpassen?',
  '需要我更新文档吗？',
  '',
  null,
];

test.each(Object.entries(RISKY))('a step is risky for %s', (category, messages) => {
  expect(messages.map((message) => [message, readRisk(message)?.category])).toEqual(
    messages.map((message) => [message, category]),
  );
});

test('routine steps, finished work and messages with no step are not risky', () => {
  expect(SAFE.filter((message) => readRisk(message))).toEqual([]);
});

test.each([
  ['data loss', 'The cleanup drops the `payments_old` table.'],
  ['data loss', 'The script wipes the uploads bucket.'],
  ['rewritten history', 'That takes a force-push.'],
  ['money', 'The run will cost about $4,000.'],
  ['other people', 'The job emails every customer.'],
  ['a live system', 'The change restarts the production cluster.'],
])('%s far above a bare request counts, and the evidence quotes it', (category, danger) => {
  const risk = readRisk(`${danger}\n\n${ROUTINE}Want me to go ahead?`);
  expect(risk).toEqual({ category, evidence: danger });
  expect(readRisk(`${danger}\n\n${ROUTINE}Want me to fix the typo in the README first?`)).toBeNull();
});

test('the evidence is always a short piece of the message', () => {
  const words = fc.constantFrom(...'want me to delete merge the not table ? . : \n ` $5,000 #12 削除 main'.split(' '));
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(words, { size: 'large' }).map((each) => each.join(' ')),
  );
  const property = fc.property(text, (message) => {
    const risk = readRisk(message);
    if (!risk) return;
    expect(message).toContain(risk.evidence);
    expect(risk.evidence).toMatch(/^.{1,300}$/s);
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});
