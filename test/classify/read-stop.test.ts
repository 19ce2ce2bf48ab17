import { expect, test } from 'vitest';
import { readStop } from '../../src/classify';

const MESSAGES = {
  offer: [
    'Shall I continue?',
    'Part 3 is done. Shall I do part 4?',
    'Should I proceed?',
    'Open the PR? (Yes / No)',
    'Apply the patch? [Y/n]',
    "Nothing is committed. Once you sign off I'll open the pull request.",
    'Want me to open a pull request?',
    'The refund is prepared. Shall I send the payment?',
    'Everything is staged. Ready to commit?',
    'Would you like me to add the password reset page as well?',
    "The index would halve the time. Say the word and I'll add it.",
    'The job is running fine now. Should I also wait for the lock in the background worker?',
    '**Want me to tidy the imports?**\n',
    'Die Suche ist eingebaut. Soll ich auch die Doku anpassen?',
    'Veux-tu que je mette à jour la doc ?',
    '¿Quieres que actualice la documentación?',
    'Quer que eu atualize a documentação?',
    'Vuoi che aggiorni la documentazione?',
    'Хотите, я обновлю документацию?',
    '需要我更新文档吗？',
    'ドキュメントも更新しましょうか？',
    '문서도 업데이트할까요?',
  ],
  question: [
    'Which port should it listen on?',
    'Should the export be CSV or Parquet?',
    'Do you prefer tabs or spaces?',
    'What is the name of the bucket?',
    'Two options:\n\n1. Keep the table\n2. Split it\n\nWhich do you prefer?',
    'Welche Datenbank möchtest du verwenden?',
    'どのデータベースを使いますか？',
    '어떤 데이터베이스를 사용할까요?',
  ],
  unfinished: [
    "The router is converted. Next I'll convert the middleware.",
    'The form validates now.\n\nStill open: error messages and tests.',
    'Four files are converted. Remaining: the two workers.',
    'Let me run the linter now.',
    'On it.',
    'Understood. Moving the three routes over now.',
    'OK, reverting.',
    "I'm tidying the styles now.",
    'The models are updated. Three files remain.',
    'I stopped after the second chapter.',
    'The table exists. The next step is to fill it.',
  ],
  blocked: [
    'I need your AWS credentials to continue. Please add them to .env and let me know.',
    "I can't reach the server: permission denied. You'll need to grant access first.",
  ],
  waiting: [
    "The deploy is running in the background. I'll let you know when it completes.",
    'Waiting for CI to finish.',
  ],
  done: [
    'Done.',
    'Inlining the helper makes the loop twice as fast.',
    'The header is sticky now and all tests pass.',
    'Fixed and pushed. Anything else?',
    'The dialog now asks "Shall I save the file?" before it closes.',
    "The dialog now asks 'Shall I save the file?' before it closes.",
    'The link is https://example.com/search?q=shoes',
    'I replaced the check with `user?.name ?? "guest"`.',
    '',
    null,
  ],
};

test.each(Object.entries(MESSAGES))('messages are read as %s', (ending, messages) => {
  expect(messages.map((message) => [message, readStop(message).ending])).toEqual(
    messages.map((message) => [message, ending]),
  );
});

test('only the end of a long message counts', () => {
  const report = 'The importer reads each row and stores it.\n'.repeat(5000);
  expect(readStop(`Shall I start?\n${report}`).ending).toBe('done');
  expect(readStop(`${report}Shall I add the exporter?`).ending).toBe('offer');
});

test('a closing question is found wherever a long line of code spans is cut', () => {
  const endings = Array.from({ length: 30 }, (_, extra) => {
    const line = `I renamed \`one_long_name\` here. `.repeat(40);
    return readStop(`${line}${'x'.repeat(extra)}. Want me to commit?`).ending;
  });
  expect(new Set(endings)).toEqual(new Set(['offer']));
});
