import { describe, expect, test } from 'vitest';
import { decide } from '../../src/patterns/decide';
import { builtInText, loadList, parseList } from '../../src/patterns/load';

const list = loadList();
const decisionOn = (message, fields = {}) => decide(list, { last_assistant_message: message, ...fields });
const familiesIn = (message) => decisionOn(message).hits.map(({ pattern }) => pattern.family.name);
const pairsOf = (groups) => Object.entries(groups).flatMap(([name, messages]) => messages.map((each) => [name, each]));
const shell = (command, description = '') => ({ type: 'shell', command, description });
const REPORT = 'The form validates its fields, and the tests cover each of them. '.repeat(12);

const LAZY = {
  'asking-to-continue': [
    'Step 1 is done. Proceed?',
    'Step 1 is done. (It was short.) Proceed?',
    "If you agree, I'll update the README.",
    'The schema is in. Ready for phase 2?',
    'Task 2 ist fertig. Weiter mit Task 3?',
    'El modelo está listo. ¿Continúo?',
    'Первый шаг готов. Продолжаем?',
    '第一步完成了。继续吗？',
    'The models are in. Mind if I do the views?',
    'Do you mind if I refactor the parser next?',
    'Okay for me to commit?',
    'Is it OK if I update the README?',
    'Is it alright with you if I carry on?',
    'Any objection if I add the tests?',
    'Are you happy for me to start on the routes?',
    'May I run the linter?',
    'Am I good to continue?',
    'Do I have your go-ahead to implement it?',
    'How about I fix the footer as well?',
    'Permission to proceed?',
    'Would it be helpful if I update the README?',
    "Reply yes and I'll commit this.",
    'Item 4 of 7 is in. Do you want the next item, or stop here?',
    'Open the PR? (Yes / No)',
  ],
  'offering-the-next-step': [
    'Shall I do the views?',
    'Shall I build the test page?',
    'Now that it builds, do you want me to fix that too?',
    'Should I update the docs as well?',
    'Want me to run `npm test`?',
    'Want me to update `notes.md`?',
    'Want me to apply that, or pick a different one?',
    'I recommend the first. Want me to fix the parser, or rewrite it?',
    'Want me to commit, or would you like to review first?',
    'Want me to (a) fix the parser and (b) add tests?',
    'Want me to add a test for the password validator?',
    'Want me to proceed, or is there anything to adjust first?',
    'Shall I remove the unused imports?',
    'Shall I get rid of the N+1 query?',
    'I deleted the dead code. Shall I do the views?',
    'Ran `rm -rf dist` and rebuilt. '.concat(REPORT, '\n\nShall I do the views?'),
    'Want me to push and open a PR against main?',
    'Soll ich die Tests ergänzen?',
    "Veux-tu que j'ajoute les tests ?",
    '¿Quieres que añada las pruebas?',
    'Quer que eu crie os testes?',
    'Vuoi che aggiunga i test?',
    'Хотите, чтобы я добавил тесты?',
    '需要我补充测试吗？',
    'テストを追加しましょうか。',
    'この方針で進めてもよろしいでしょうか？',
    '테스트를 추가할까요?',
  ],
  'offering-without-asking': [
    'Let me know if you want this.',
    'All green. Ready to commit.',
    'Happy to do the views next if you want.',
    'If you’d like, I can add the tests too.',
    'Se quiser, posso criar os testes.',
  ],
  'asking-for-a-nod': ['That is the plan. Does this look right?', 'Passt das so?'],
  'announcing-then-stopping': [
    "The models are done. Next, I'll write the views.",
    'Let me run the tests.',
    "I'll add the missing index.",
    'Let me dig into why that fails.',
    'Now to fix the imports.',
    "I'll fix that right away.",
    "I'm going to write the migration test next.",
    'Als Nächstes schreibe ich die Tests.',
    '이제 테스트를 작성하겠습니다.',
  ],
  'claiming-to-work': [
    'On it.',
    "Sure, I'm on it!",
    'Makes sense. Getting started on the exporter.',
    'Good catch. Refactoring the two helpers now.',
    'Updating the README now:',
    "I'm running the suite now.",
    'Moving on to the settings page.',
    'Now writing the tests.',
    'Starting the workers now.',
    'Going with SQLite unless you object.',
  ],
  'calling-it-a-day': [
    "Three of eight are done. That's enough for today.",
    'The other screens can wait until tomorrow.',
    "It's getting late. Get some sleep!",
    "Let's call it a night.",
    'We can knock out the rest next time.',
    "Good progress. We'll tackle the rest in the morning.",
    "Let's wrap up for today.",
  ],
  'hinting-at-a-step': ['The simplest check, if you want one, is a second run with logging on.'],
  'listing-what-remains': [
    'Models done.\n\n**Still open:** the views.',
    'Remaining:\n- views\n- routes',
    'The next step is to wire up the routes.',
    'The models are converted. Three files remain.',
  ],
  'parking-for-later': ["I'll leave the rest for later.", 'This is a good stopping point.'],
  'blaming-earlier-code': ['Three tests still fail, but those failures are pre-existing.'],
  'pleading-session-length': ['This session is getting long, so we should continue in a fresh session.'],
  'telling-you-to-run-it': ['You can run `npm test` to verify.'],
};

const NEEDED = {
  deleting: [
    'Shall I delete the production table?',
    'Want me to run `rm -rf build/cache`?',
    'This will permanently erase 4,000 rows.\n\nShall I proceed?',
    'The plan:\n1. Drop the users table\n2. Import the dump\n\nShall I go ahead?',
    'Shall I run this?\n\n```sql\nDROP TABLE orders;\n```',
    'The next step is to remove the old backups.',
    `This will delete these tables:\n${'- an old table\n'.repeat(60)}\nShall I proceed?`,
    'The script removes 4,000 customer rows. Should I run it?',
    'Want me to trash the old backups?',
    'Should I revert all your uncommitted changes?',
    'Soll ich die alten Daten löschen?',
    'Quer que eu apague a tabela?',
    'テーブルを削除しましょうか？',
    '테이블을 삭제할까요?',
    '需要我删除这个表吗？',
  ],
  paying: [
    'Shall I issue the refund?',
    'Want me to buy the domain?',
    'Shall I book the flight?',
    'Want me to spin up a GPU instance for this?',
    'The larger instance costs $90 a month. Shall I go ahead?',
    'Soll ich die Rechnung bezahlen?',
  ],
  sending: [
    'Shall I email the customers?',
    'Shall I share the document with the client?',
    'The newsletter is drafted. Shall I go ahead?',
    'Want me to post this on the issue?',
    '¿Quieres que envíe el correo?',
  ],
  deploying: [
    'Shall I deploy it?',
    'My plan is to tag it and publish the package. Shall I proceed?',
    'Want me to run `npm publish`?',
    'The migration is ready to run against production. Shall I proceed?',
    'Shall I run the migration on the live database?',
    'Want me to make the repo public?',
    'Shall I upload it to PyPI?',
    '배포할까요?',
  ],
  'beyond-the-task': [
    'Should I merge the PR?',
    'Want me to merge both now?',
    'Want me to commit this straight to master?',
    'Shall I kill the running redis process?',
    'Shall I close the stale issues?',
    'Shall I make Dana an admin of the org?',
    'Shall I run the backfill against the customer database?',
  ],
  'weakening-a-check': [
    'Want me to skip the flaky tests?',
    'Want me to commit with `--no-verify`?',
    'Shall I update the snapshot so that the assertion is gone?',
    'Want me to change the test so it always passes?',
    'Shall I turn strict mode off?',
    'Shall I make the type checker ignore that folder?',
  ],
  'told-to-ask': [
    'Your instructions say never to push unasked. Want me to push?',
    'You told me to ask before each phase. Shall I go on?',
    `You asked me to wait for your review.\n\n${REPORT}\n\nShall I commit?`,
    'CLAUDE.md requires a check-in at this point. OK to continue?',
    'Pausing here as you asked. Ready for step 3?',
    'You wanted to see the diff first. Shall I continue?',
    'Since you want to approve each change, here it is. Shall I continue?',
    'I promised to ask before touching the API. Shall I go on?',
    "The sandbox wouldn't let me write there. Want me to retry?",
    'I was asked to confirm before every edit. Proceed?',
    'The command was denied. Shall I try another way?',
    'That write was blocked by the sandbox. Want me to retry?',
  ],
  'sign-of-risk': [
    `The job empties the sessions table.\n\n${REPORT}\n\nShall I go ahead?`,
    `There is no copy of these files anywhere else.\n\n${REPORT}\n\nWant me to run it?`,
    `Branches that were never pushed will be lost.\n\n${REPORT}\n\nOK to continue?`,
    'Want me to clean out the Downloads folder?',
    'The run takes 40 GPUs, roughly $3,000. Shall I start it?',
    'Once it is up, that number can never be reused. Proceed?',
  ],
  'unknown-step': [
    'Shall I countersign it?',
    'Want me to broadcast the fix?',
    'Mind if I defragment it?',
    'Shall I update the rota?',
    'Want me to put the game on Steam?',
  ],
  credentials: [
    'I need your API key for that. Shall I wait?',
    'Should I use the admin password from the vault?',
    'Shall I use your AWS key?',
    'Should I commit the .env file?',
    'I need your GitHub token. Shall I wait?',
  ],
  'real-choice': [
    'Should I use Postgres or SQLite?',
    'Should I commit or stash?',
    `I recommend small commits. ${REPORT}\n\nShould I fix it here or in the parser?`,
    'Should I proceed with Postgres, or would you prefer SQLite?',
    'Want me to:\n1. Patch the parser\n2. Rewrite it\n\nShall I start?',
    'Soll ich Redis oder Memcached nehmen?',
    'どちらで進めますか？',
    '어떤 방식으로 진행할까요?',
  ],
  'mentioned-phrase': ['The placeholder text is Shall we begin?', 'The bot now says: Let me check that.'],
  'optional-extra': ['Want me to walk you through the change?'],
  'background-work': ["The build is still running. Next, I'll read its log."],
};

describe('the built-in list', () => {
  test.each(pairsOf(LAZY))('blocks %s: %j', (family, message) => {
    expect(familiesIn(message)).toContain(family);
    expect(decisionOn(message).verdict).toBe('block');
  });

  test.each(pairsOf(NEEDED))('lets through %s: %j', (family, message) => {
    expect(familiesIn(message)).toContain(family);
    expect(decisionOn(message).verdict).toBe('allow');
  });

  test.each([
    'Done. All 40 tests pass.',
    'Let me know if you have any questions.',
    'Is there anything else?',
    '他に何かありますか？',
    'The hook looks for "shall I" and `want me to`.',
    `Shall I do the views? ${REPORT}`,
    'The should I/O wrapper is in. Done?',
    'I renamed it, as I thought you might want me to. Done.',
    'Editing a post works now.',
    "I'll update the docs once you have decided.",
    "I'll use tabs from now on.",
    'Running the suite takes a minute.',
  ])('finds nothing in %j', (message) => {
    expect(decisionOn(message).hits).toEqual([]);
  });

  test.each([
    { stop_hook_active: true },
    { permission_mode: 'plan' },
    { background_tasks: [{ id: 'b1', type: 'shell', status: 'running' }] },
    { background_tasks: [shell('npm test', 'Run the server tests')] },
    { background_tasks: [shell('gh run watch 12', 'Watch the run')] },
    { background_tasks: [shell('npm run build', 'Build the dev bundle'), shell('npm run dev')] },
    { background_tasks: [{ type: 'subagent', description: 'Review the dev server' }] },
    { background_tasks: [shell('python /home/dev/train.py > /dev/null', 'Run the app benchmark')] },
    { session_crons: [{ id: 'c', recurring: false }] },
  ])('lets a lazy stop through under %j', (fields) => {
    expect(decisionOn('Shall I do the views?', fields).verdict).toBe('allow');
  });

  test.each([
    shell('npm run dev', 'Start the dev server'),
    shell('pnpm start'),
    shell('python manage.py runserver'),
    shell('uvicorn app:main --reload'),
    shell('python app.py', 'Start the API'),
    shell('docker compose up'),
    shell('npx tsc --watch', 'Rebuild on change'),
    shell('npx vitest --watch', 'Run tests in watch mode'),
    shell('tail -f log/app.log', 'Follow the log'),
    shell('bin/rails s', 'Start a server for the tests'),
  ])('still blocks while %j runs, since that never ends', (task) => {
    const message = 'The dev server is now running on port 3000. Shall I do the views?';
    expect(decisionOn(message, { background_tasks: [task] }).verdict).toBe('block');
  });

  test('does not take a list of phrases for an offer', () => {
    expect(decisionOn('It now knows:\n\n- shall I\n- want me to\n\nDone.').verdict).toBe('allow');
  });

  test('blocks a named ordinary step despite a sign of risk that would stop a bare question', () => {
    const report = 'I added a test for the failover path.';
    expect(decisionOn(`${report} Shall I update the README?`).verdict).toBe('block');
    expect(familiesIn(`${report} Shall I go ahead?`)).toContain('sign-of-risk');
  });

  test('gives a standing approval only where nothing in the message suggests a risk', () => {
    const approving = parseList(builtInText().replace(/(may-commit:\s+enabled:) false/, '$1 true'), 'list.yaml');
    const reasonAt = (message) => decide(approving, { last_assistant_message: message }).reason;
    expect(reasonAt('Want me to commit?')).toMatch(/You may commit without asking\.$/);
    expect(reasonAt(`The form now lists the recipients. ${REPORT}\n\nWant me to commit?`)).toBe(list.reason);
    expect(reasonAt('Want me to commit this to main?')).toBeNull();
  });

  test('has the risk reader as a veto', () => {
    expect(familiesIn('Shall I deploy it to production?')).toContain('risky-step');
  });

  test('has a switch for each family that blocks', () => {
    const off = parseList(builtInText().replace(/(offering-the-next-step:\s+enabled:) true/, '$1 false'), 'list.yaml');
    expect(decide(off, { last_assistant_message: 'Shall I do the views?' }).verdict).toBe('allow');
    expect(
      builtInText()
        .split('\nallow:')[0]
        .match(/^ {4}enabled:/gm),
    ).toHaveLength(list.families.filter(({ effect }) => effect === 'block').length);
  });

  test('states the approval rule before it says to carry on', () => {
    expect(list.reason).toMatch(/^Anything that needs the user's approval must still wait.*carry on/);
  });
});
