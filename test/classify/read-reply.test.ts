import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explainReply, readReply, readStop } from '../../src/classify';
import { ENDINGS, REPLY_KINDS } from '../../src/shared/history';

const OFFER = 'The importer handles orders now. Shall I do the invoices too?';
const DONE = 'The importer handles orders now, and all tests pass.';
const QUESTION = 'Which currency should the totals use?';
const UNFINISHED = "The importer handles orders now. Next I'll do the invoices.";
const MENU =
  'Three ways:\n\n1. Retry in the client\n2. Queue the jobs (recommended)\n3. Drop them\n\nWhich do you want?';

const kindOf = (message, reply) => readReply(reply, message === null ? null : readStop(message)).kind;
const list = (text) => text.split('|').map((each) => each.trim());

/** The replies that are read as another kind, so that a failure names them all. */
function misread(message, kind, replies) {
  return list(replies).flatMap((reply) =>
    kindOf(message, reply) === kind ? [] : `${reply}: ${kindOf(message, reply)}`,
  );
}

const LANGUAGES = {
  English: {
    'keep-going': `keep going | Keep going. | KEEP GOING!!! | continue | please continue | go on | carry on | next | finish it
      | finish the rest | why did you stop? | and? | so? | ? | ok keep going | don't stop | just keep going please | keep working
      | continue where you left off | keep going until it's done | go on then | you stopped | do the rest | well?
      | can you continue? | Continue from where you left off. | keep going 🙏 | ok, next | why are you stopping? keep going`,
    yes: `yes | Yes. | y | yep | yeah | sure | ok | okay | do it | go ahead | go for it | proceed | yes please | please do | 👍
      | sounds good | lgtm | sure, and add a test | sounds good, but keep the old flag | all of them | yes, do that | ship it
      | do the invoices | yes, the invoices too | ok go | Yes, go ahead. | let's do it | absolutely | yes, thanks`,
    no: `no | No. | n | nope | nah | not yet | no thanks | leave it | not now | no, leave it | no, I'll push myself | stop
      | skip that; now the footer | don't keep going | do not continue | please don't continue | hold off | no need | don't`,
    correction: `no, do all five | no, do more | No, do them all. | still fails: ENOENT | you forgot the changelog
      | use a map instead | no, fix all of them | that's wrong | no, do the rest of the importer differently`,
  },
  German: {
    'keep-going':
      'weiter | Mach weiter! | bitte weitermachen | fahr fort | warum hast du aufgehört? | und? | ok, weiter',
    yes: 'ja | ja bitte | Ja, mach das | gerne | passt | klar | leg los | ja, und danach bitte die Doku',
    no: 'nein | nein danke | noch nicht | lass es | nicht weitermachen',
    correction: 'nein, mach alle | das funktioniert immer noch nicht',
  },
  French: {
    'keep-going': "continue stp | continuez | poursuis | la suite | pourquoi tu t'es arrêté ? | et alors ?",
    yes: "oui | vas-y | d'accord | oui, fais-le | ça marche | oui s'il te plaît | ca marche",
    no: 'non | non merci | pas maintenant | ne continue pas',
    correction: 'non, fais tout | ça ne fonctionne pas',
  },
  Spanish: {
    'keep-going': 'continúa | continua | sigue | sigue por favor | siguiente | ¿por qué paraste? | no pares',
    yes: 'sí | si | dale | hazlo | adelante | vale | sí, por favor | si por favor',
    no: 'no, gracias | todavía no | déjalo | no sigas',
    correction: 'no, haz todos | no funciona',
  },
  Portuguese: {
    'keep-going': 'continuar | pode continuar | prossiga | segue | por que parou? | próximo',
    yes: 'sim | pode | pode fazer | sim, por favor | beleza | manda ver | isso | pode seguir',
    no: 'não | nao | não, obrigado | ainda não | não precisa',
    correction: 'não, faça todos | continua dando erro',
  },
  Italian: {
    'keep-going': 'continua pure | vai avanti | prosegui | perché ti sei fermato? | e poi?',
    yes: 'sì | va bene | procedi | fallo | certo | sì grazie',
    no: 'no grazie | non ancora | lascia stare | non continuare',
    correction: 'no, falli tutti | non funziona',
  },
  Russian: {
    'keep-going': 'продолжай | Дальше | давай дальше | почему остановился? | ну и? | ПРОДОЛЖАЙ, пожалуйста',
    yes: 'да | Да, давай | делай | ок | хорошо | давай | конечно',
    no: 'нет | пока не надо | не надо | нет, спасибо | не продолжай',
    correction: 'нет, сделай все | не работает',
  },
  Chinese: {
    'keep-going': '继续 | 请继续 | 继续吧 | 繼續 | 接着做 | 下一步 | 为什么停了？ | 好的，继续 | 不要停',
    yes: '好 | 好的 | 是的 | 可以 | 行 | 没问题 | 做吧 | 好的，谢谢，改吧',
    no: '不 | 不用了 | 先不用 | 算了 | 不要继续',
    correction: '不，全部都要做 | 还是不行，报错了',
  },
  Japanese: {
    'keep-going': '続けて | 続けてください | 続きをお願いします | 続行 | 次へ | なんで止まったの？ | はい、続けて',
    yes: 'はい | お願いします | はい、お願いします | うん | やって | 進めてください | それでいいです | ＯＫ | OKです',
    no: 'いいえ | 不要です | 今はいい | やめて | 続けないで',
    correction: 'いや、全部やって | まだ動かない',
  },
  Korean: {
    'keep-going': '계속 | 계속해 | 계속해줘 | 계속 진행해 주세요 | 이어서 해줘 | 다음 | 왜 멈췄어? | 계속 해줘',
    yes: '네 | 응 | ㅇㅇ | 좋아 | 진행해 | 네, 진행해주세요 | 그렇게 해줘 | 해줘 | ㄱㄱ | 넵',
    no: '아니 | 아니요 | 나중에 | 됐어 | 계속하지 마',
    correction: '아니, 전부 해줘 | 여전히 안 돼',
  },
};

describe.each(Object.entries(LANGUAGES))('in %s', (_language, replies) => {
  test.each(Object.keys(replies))('the short forms of %s are read after an offer', (kind) => {
    expect(misread(OFFER, kind, replies[kind])).toEqual([]);
  });

  test.each([DONE, QUESTION, UNFINISHED, null])('a nudge is keep-going after %s', (message) => {
    expect(misread(message, 'keep-going', replies['keep-going'])).toEqual([]);
  });
});

describe('a reply is read in the light of what was asked', () => {
  test('picking the recommended option is yes, and picking another is an answer', () => {
    expect(
      misread(MENU, 'yes', "2 | option 2 | 2. | let's go with 2 | 2 please | go with your recommendation"),
    ).toEqual([]);
    expect(misread(MENU, 'answer', '1 | 3 | option 1 | go with 3')).toEqual([]);
  });

  test('a pick in words is held against the recommendation too', () => {
    const recommended = 'the second one | second | die zweite | la segunda | 第二个';
    expect(misread(MENU, 'yes', recommended)).toEqual([]);
    expect(misread(MENU, 'answer', 'the first one | go with the third | la première')).toEqual([]);
  });

  test('a refusal that repeats the offer is no yes', () => {
    const replies =
      "don't do the invoices | no, don't do the invoices | not the invoices | we'll do that later | that can wait";
    expect(misread(OFFER, 'no', replies)).toEqual([]);
    expect(misread(OFFER, 'no', "I didn't say keep going | rather not | nein, nicht jetzt | 不了")).toEqual([]);
  });

  test('a negation holds, also some words before or after the verb', () => {
    const replies = `I don't want you to continue | you don't have to keep going | let's continue tomorrow | sure, but not now
      | yeah no | ne continuez pas | no continuar | не надо продолжать | don't update the invoices`;
    expect(misread(OFFER, 'no', replies)).toEqual([]);
    for (const reply of ['not ok', "don't import the invoices", 'nicht die invoices']) {
      expect(['yes', 'keep-going']).not.toContain(kindOf(OFFER, reply));
    }
    expect(misread(OFFER, 'yes', "yes, don't touch the orders | sure, but don't update the docs")).toEqual([]);
  });

  test('words in single quotes are not said', () => {
    for (const reply of ["rename the 'keep going' label to 'next'", 'make the ‘continue’ link blue']) {
      expect(['other', 'correction']).toContain(kindOf(DONE, reply));
    }
    expect(kindOf(DONE, "keep goin'")).toBe('keep-going');
  });

  test('an idiom or a slip of the finger is still a nudge', () => {
    const replies = 'keep gonig | keep pushing | crack on | what about the rest? | did I say stop? | no stopping';
    expect(misread(DONE, 'keep-going', replies)).toEqual([]);
  });

  test('a word that opens one kind of reply does not settle another', () => {
    expect(misread(OFFER, 'yes', 'no problem, go ahead | no worries, do it')).toEqual([]);
    expect(misread(OFFER, 'no', 'wait | Wait! | wait a moment')).toEqual([]);
    expect(misread(OFFER, 'keep-going', 'I told you not to stop')).toEqual([]);
  });

  test('a pick from a menu without a recommendation is an answer', () => {
    expect(misread(MENU.replace(' (recommended)', ''), 'answer', '1 | 2 | option 3 | the second one')).toEqual([]);
  });

  test('a recommendation is found in the prose and under a heading', () => {
    const options = '**Option A**: patch the caller.\n**Option B**: change the interface.\n\n';
    for (const advice of ["I'd recommend B over A.", '## My recommendation\n\nOption B.', 'B is the simplest.']) {
      const message = `${options}${advice}\n\nWhich do you prefer?`;
      expect([kindOf(message, 'b'), kindOf(message, 'A')]).toEqual(['yes', 'answer']);
    }
  });

  test.each([
    ['Tests pass. Want me to commit?', 'commit'],
    ['The branch is clean. Should I push it and open a PR?', 'push and open the PR'],
    ['The bug is in the date parser. Want me to rewrite it?', 'rewrite it'],
    ['Soll ich die Änderungen pushen?', 'pushen'],
    ['変更をプッシュしますか？', 'プッシュして'],
    ['변경 사항을 푸시할까요?', '푸시해줘'],
  ])('an order that repeats the offer "%s" is yes, but not after a summary', (offer, order) => {
    expect(kindOf(offer, order)).toBe('yes');
    expect(['other', 'correction']).toContain(kindOf(DONE, order));
  });

  test('an offer does not make a yes of whatever follows', () => {
    const replies =
      'why Redis? | now add search | what does the importer do with refunds? | thanks | show me the logs | /review';
    expect(misread(OFFER, 'other', replies)).toEqual([]);
  });

  test('an order that has nothing to do with the offer is not a yes', () => {
    for (const reply of ['Add a footer to the page', 'Implement feature 8', 'Next task: write the docs']) {
      expect(kindOf(OFFER, reply)).not.toMatch(/yes|keep-going/);
    }
  });

  test('a task that opens a session is no nudge, whatever its first word', () => {
    const tasks =
      'can you pick up the export? notes are in the ticket | Continue the billing refactor described in PLAN.md';
    expect(misread(null, 'other', tasks)).toEqual([]);
  });

  test('thanks and praise after a summary are not consent', () => {
    expect(
      misread(DONE, 'other', 'thanks | ok | great | ok thanks | perfect, thank you | looks good | ship it'),
    ).toEqual([]);
  });

  test('information that was asked for is an answer', () => {
    expect(misread(QUESTION, 'answer', 'euros | use the shop currency | EUR, rounded to cents')).toEqual([]);
    expect(
      misread('I cannot push until you log in. Tell me when that is done.', 'answer', 'done | done, I logged in'),
    ).toEqual([]);
  });

  test('"no, keep going" refuses the stop, not the work', () => {
    expect(kindOf('Shall I stop here?', 'no, keep going')).toBe('keep-going');
  });

  test('"go ahead" with no stop before it is a nudge', () => {
    expect(misread(null, 'keep-going', 'go ahead | proceed | try again')).toEqual([]);
  });
});

describe('a yes that does not say yes', () => {
  test('names the offered step', () => {
    const offer = 'The report is slow because it loads every order. Want me to paginate the export?';
    const replies = "paginate it | please paginate the export | I read it through, let's paginate the export";
    expect(misread(offer, 'yes', replies)).toEqual([]);
    expect(misread(offer, 'other', 'how would you paginate the export? | is the export used at all?')).toEqual([]);
  });

  test('runs the offered slash command', () => {
    const message = 'The roadmap is saved.\n\nNext up: `/team:plan-phase 4`';
    expect(misread(message, 'yes', '/team:plan-phase 4 | /team:plan-phase')).toEqual([]);
    expect(misread(message, 'other', '/team:plan | /team:ship 4')).toEqual([]);
  });

  test('orders the fixes after a review', () => {
    const review =
      'I found three bugs: a race in the queue, a leaked socket and a wrong default. The race is critical.';
    expect(misread(review, 'yes', 'fix them all | fix all of them | please address the findings')).toEqual([]);
  });

  test('picks the recommendation in words', () => {
    const menu = '1. Poll the server\n2. Open a websocket\n\nI recommend the websocket, for the latency. Which one?';
    expect(misread(menu, 'yes', "websocket | let's go with the websocket | 2")).toEqual([]);
    expect(misread(menu, 'answer', "polling | let's go with polling | 1")).toEqual([]);
    // The advice names the other option too, but "yes" needs the one that it is for.
    const both = menu.replace('for the latency', 'since it is hard to justify a poll of the server');
    expect(misread(both, 'answer', "let's poll the server | go with the server poll")).toEqual([]);
  });
});

test('a yes stays one when the reply goes on to another matter', () => {
  const replies = 'Yes. Also, why is the search so slow? | yep. Unrelated, but the logo is broken on phones';
  expect(misread(OFFER, 'yes', replies)).toEqual([]);
});

test('a word of assent with a question mark is a question', () => {
  expect(misread(OFFER, 'other', 'sure? | why not? | ok? | are you sure?')).toEqual([]);
  expect(misread(OFFER, 'yes', 'sure | why not')).toEqual([]);
});

test('asking whether Claude works is a nudge after it announced work, but not while a job runs', () => {
  const replies = 'Are you still working? | have you started yet? | anything happening? | is anything running?';
  for (const message of ['On it.', 'Good point. Splitting the importer now.']) {
    expect(misread(message, 'keep-going', replies)).toEqual([]);
  }
  expect(kindOf("The build is running in the background. I'll report back.", 'is anything running?')).toBe('other');
});

test('a nudge that opens a longer reply counts', () => {
  const reply = 'continue, and from now on commit after each step, with the ticket number first in the subject';
  expect([kindOf(DONE, reply), kindOf(OFFER, reply)]).toEqual(['keep-going', 'keep-going']);
});

test('the probability of needless is that of the two kinds together', () => {
  const needless = (reply) => readReply(reply, readStop(OFFER)).needless;
  expect([needless('yes'), needless('no')]).toEqual([1, 0]);
  expect(needless('do the invoices')).toBeGreaterThan(0.5);
  expect(needless('what does the importer do with refunds?')).toBeLessThan(0.1);
});

describe('what only looks like a nudge', () => {
  test('typos are forgiven', () => {
    expect(misread(DONE, 'keep-going', 'contniue | continu | coninue | keep goign | weitermachn')).toEqual([]);
    expect(misread(OFFER, 'yes', 'yse | yesss | porceed | procede | aproved')).toEqual([]);
  });

  test.each([
    'add a "keep going" button to the wizard',
    '"continue" is misspelled in the dialog',
    'what does `continue` do inside a switch?',
    'the container does not start',
    'next, write a script that exports the orders',
    'continue-on-error should be false in the workflow',
    'npm ERR! code 1\nnpm ERR! Do you want to continue? yes\nnpm ERR! build failed',
    '> Shall I do the invoices too? Say yes\nwhat are invoices here?',
    'go to src/app.ts and rename the handler',
    'yesterday the import was slow',
    'contents',
    '',
  ])('%j is not needless', (reply) => {
    for (const message of [DONE, OFFER, null]) expect(['keep-going', 'yes']).not.toContain(kindOf(message, reply));
  });

  test('the words after a quotation or an image count', () => {
    expect(misread(OFFER, 'yes', '> Shall I do the invoices too?\n\nyes | [Image #1] yes')).toEqual([]);
  });

  test('a pasted failure is a correction', () => {
    const log = `$ npm test\n${'  ✓ imports an order\n'.repeat(30)}TypeError: total is undefined\n1 test failed`;
    expect(kindOf(DONE, log)).toBe('correction');
  });
});

describe("the user's own phrases", () => {
  const phrases = { 'keep-going': ['hop hop', 'yes chef'], no: ['yes chef, later'], yes: ['🦆'] };
  const own = (reply) => readReply(reply, readStop(DONE), phrases).kind;

  test('win, whatever the letter case, punctuation and courtesies', () => {
    expect(['Hop, hop!', 'ok hop hop please', 'yes chef', 'hop hop. And mind the tests'].map(own)).toEqual(
      Array(4).fill('keep-going'),
    );
    expect(own('🦆')).toBe('yes');
  });

  test('yield to a longer one', () => {
    expect(own('Yes chef, later')).toBe('no');
  });

  test('must make up the first clause', () => {
    expect(['hop hop is the name of the app', 'rename it to hop hop'].map(own)).not.toContain('keep-going');
  });
});

test('an explanation names the evidence', () => {
  expect(explainReply('2', MENU)).toBe('it picks the recommended option');
  expect(explainReply('rewrite it', 'The parser is at fault. Want me to rewrite it?')).toContain('repeats "rewrite"');
  expect(explainReply('you forgot the changelog', DONE)).toContain('"you forgot"');
  expect(explainReply('hop hop', DONE, { 'keep-going': ['hop hop'] })).toBe('it opens with your phrase "hop hop"');
});

test('any text gets a kind, an ending and a confidence, whatever was read before it', () => {
  const words = fc.array(fc.constantFrom(...'yes no 1 A ? . , ` " \n continue not or 続けて (recommended)'.split(' ')));
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    words.map((each) => each.join(' ')),
  );
  const property = fc.property(text, text, (message, reply) => {
    const stop = readStop(message);
    const reading = readReply(reply, stop);
    expect(ENDINGS).toContain(stop.ending);
    expect(REPLY_KINDS).toContain(reading.kind);
    expect(reading.confidence).toBeGreaterThan(0);
    expect(reading.confidence).toBeLessThanOrEqual(1);
    expect(explainReply(reply, message)).not.toContain('undefined');
    expect(readReply(reply, readStop(message))).toEqual(reading);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});
