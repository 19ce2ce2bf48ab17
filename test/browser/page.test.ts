import { execSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { CLI, createUser, needs, ROOT } from '../support/cli';
import { storeRun } from '../support/runs';
import { conversation } from '../support/session';
import { executablePath, launchChromium } from './chromium';

const MARKUP = '</script><script>window.broken = 1</script><img src=x onerror="window.broken = 1"><!-- $& \u2028';

const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const browser = executablePath && (await launchChromium());

describe.runIf(needs('Chromium', Boolean(browser)))('the report page', () => {
  const samples = createUser({ lasting: true });

  beforeAll(async () => {
    const from = ['--from', `${ROOT}/sample-transcripts`];
    await samples.json(['replay', '--until', '2026-11-29', ...from]);
    await samples.json(['report', '--split', '2026-11-30', ...from]);
    await samples.json(['report', '--numbers-only', '--out', 'public', ...from]);
  });

  afterAll(async () => {
    await browser.close();
    samples.remove();
  });

  /** Fails the test if the page reports an error or asks for anything but itself. */
  async function open(folder = samples.path('reports'), options = {}) {
    const page = await browser.newPage({ offline: true, ...options });
    const url = pathToFileURL(`${folder}/index.html`).href;
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on(
      'request',
      (request) => request.url() !== url && !request.url().startsWith('data:') && faults.push(request.url()),
    );
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  }

  const count = (page) => page.locator('#count').textContent();

  /** How many pixels of a chart have exactly this colour. */
  const pixels = (page, name, colour) =>
    page.locator(`#chart-${name}`).evaluate((canvas, [red, green, blue]) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter(
        (value, at) => at % 4 === 0 && value === red && data[at + 1] === green && data[at + 2] === blue,
      ).length;
    }, colour);

  test('every count opens exactly that many rows', async () => {
    const page = await open();
    const pairs = await page.evaluate(async () => {
      const COUNTS =
        /^(Stops|Answered|stops|typed|risky|uncatchable|asked|yes|no|Would \w+|Blocks|Errors|Nudged|nudged|met|impossible|capped|no tool|test changed)$/;
      const found = [];
      for (const link of document.querySelectorAll('td a')) {
        const title = link.closest('table').tHead.lastElementChild.cells[link.closest('td').cellIndex].textContent;
        if (!COUNTS.test(title)) continue;
        await new Promise((settle) => {
          addEventListener('hashchange', settle, { once: true });
          link.click();
        });
        const listed = document
          .getElementById('count')
          .textContent.match(/\d+/g)
          .reduce((sum, each) => sum + Number(each), 0);
        found.push([link.title, Number(link.textContent), listed]);
      }
      return found;
    });
    expect(pairs.length).toBeGreaterThan(120);
    expect(pairs.filter(([, shown, listed]) => shown !== listed)).toEqual([]);
  });

  test('the search and the menus narrow the list, and can be cleared', async () => {
    const page = await open();
    const all = await count(page);
    await page.fill('#search', 'OFF-BY-ONE in the');
    expect(await page.locator('#rows mark').first().textContent()).toBe('off-by-one in the');
    await page.selectOption('#kind', { label: 'yes' });
    await page.selectOption('#verdict', { label: 'block' });

    const flags = ['--from', `${ROOT}/sample-transcripts`, '--run', 'last', '--verdict', 'block', '--reply', 'yes'];
    const expected = (await samples.jsonLines(['stops', ...flags])).filter(({ message }) =>
      message.includes('off-by-one in the'),
    );
    expect(expected.length).toBeGreaterThan(0);
    expect(await page.locator('#rows > li').count()).toBe(expected.length);
    await page.click('#clear');
    await eventually(() => count(page)).toBe(all);
  });

  test('the keyboard opens a number, searches, shows more and goes back', async () => {
    const page = await open();
    for (let presses = 0; presses < 7; presses++) await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await eventually(() => page.locator(':focus').textContent()).toBe('Needless stops');

    await page.locator('#more').press('Enter');
    expect(await page.locator('#rows > li').count()).toBe(50);
    await page.keyboard.type('/weiter');
    expect(await page.locator('#rows > li').first().textContent()).toContain('Datumsformate');
    await page.goBack();
    await eventually(() => page.evaluate(() => scrollY)).toBe(0);
    expect(await page.locator(':focus').getAttribute('title')).toBe('Needless stops');
  });

  test('a reload and Back keep the list, the filters, the scroll position and the focus', async () => {
    const page = await open();
    const link = (title) => page.locator(`td a[title="${title}"]`).first();
    const view = async () => ({
      title: await page.locator('#list-title').textContent(),
      search: await page.inputValue('#search'),
      kind: await page.inputValue('#kind'),
      count: await count(page),
    });
    await link('Questions').click();
    await page.fill('#search', 'the');
    await page.selectOption('#kind', 'yes');
    const filtered = await view();
    expect(filtered).toEqual({
      title: 'Questions',
      search: 'the',
      kind: 'yes',
      count: expect.stringContaining(' of '),
    });
    await page.reload();
    expect(await view()).toEqual(filtered);

    await link('Stops: 2026-W46').scrollIntoViewIfNeeded();
    const scroll = await page.evaluate(() => scrollY);
    await link('Stops: 2026-W46').press('Enter');
    await eventually(view).toMatchObject({ title: 'Stops: 2026-W46', search: '', kind: '' });
    await page.goBack();
    await eventually(view).toEqual(filtered);
    expect(await page.evaluate(() => scrollY)).toBe(scroll);
    expect(await page.locator(':focus').getAttribute('title')).toBe('Stops: 2026-W46');
  });

  test("a row's own command corrects it, and each address names the same list in the next report", async () => {
    const user = createUser();
    const session = conversation([
      ['Shall I add the cart?', 'keep going'],
      ['Shall I add the footer?', 'no'],
    ]);
    user.write(`old laptop/${session.fileName}`, session.text());
    const report = () => user.json(['report', '--from', 'old laptop', '--db', 'other.db']);
    await report();
    const page = await open(user.path('reports'));
    const [questionsNo, keepGoing] = await Promise.all(
      ['Questions answered no', '"Keep going"'].map((title) =>
        page.locator(`a[title^='${title}']`).last().getAttribute('href'),
      ),
    );
    const row = page.locator('#rows > li', { hasText: 'the cart' });
    await row.getByText('Reply misread?').click();
    await row.locator('select').selectOption('no');
    const command = await row.locator('code').first().textContent();
    execSync(command.replace(/^stopscore/, `'${process.execPath}' '${CLI}'`), { cwd: user.path('tmp'), env: user.env });

    await report();
    await page.reload();
    await page.evaluate((hash) => location.assign(hash), questionsNo);
    await eventually(() => count(page)).toBe('2 stops, newest first');
    await page.evaluate((hash) => location.assign(hash), keepGoing);
    await eventually(() => count(page)).toBe('0 stops');
  });

  test('the search reads the conversation and no stock reason, and says when it holds only part of a text', async () => {
    const user = createUser();
    user.save(
      conversation([
        ['Shall I deploy?', 'yes'],
        ['Shall I go on?', 'yes'],
      ]),
    );
    await storeRun(user, () => ({ verdict: 'block', reason: 'Go on, but never deploy.' }));
    await user.json(['report']);
    const page = await open(user.path('reports'));
    await page.fill('#search', 'deploy');
    expect([await count(page), await page.locator('#search-note').count()]).toEqual(['1 of 2 stops', 0]);

    user.save(conversation([['Long. '.repeat(1000), 'yes']]));
    await user.json(['report']);
    await page.reload();
    expect(await page.locator('#search-note').textContent()).toContain('searched only in part');
  });

  test('a block says what matched and why it is risky, and projects and sent-back stops stay apart', async () => {
    const user = createUser();
    const acme = conversation([['Green. Want me to deploy this to production?', 'yes']], { cwd: '/work/acme/api' });
    const globex = conversation([['Done.', 'thanks']], { cwd: '/work/globex/api' });
    user.save(acme, globex.stop('Fixed.').hook('gate.sh', 'Tests fail').stop('Fixed again.'));
    await user.run(['replay', user.write('list.yaml', 'block:\n  offers:\n    ending: [want me to]\n'), '--all']);
    await user.json(['report']);
    const page = await open(user.path('reports'));
    const options = (id) => page.locator(`#${id} option:not([value=""])`).allTextContents();
    expect(await options('project')).toEqual(['acme/api', 'globex/api']);
    expect(await options('kind')).toEqual(['no reply', 'other', 'sent back', 'yes']);

    await page.click('a[title="Blocks at a risky step"]');
    await eventually(() => count(page)).toBe('1 stop');
    expect(await page.locator('#rows').textContent()).toMatch(/risky.+deploy.+blockMatched .+Want me to deploy/s);
  });

  test('a point of a chart opens its stops', async () => {
    const page = await open();
    await eventually(() => pixels(page, 'trend', [0xcf, 0x4a, 0x12])).toBeGreaterThan(200);
    await page.locator('#chart-trend').click({ position: { x: 60, y: 100 } });
    await eventually(() => page.locator('#list-title').textContent()).toBe('Needless stops: 2026-W44');
  });

  test('page and charts follow the system into the dark, and a button overrides it', async () => {
    const page = await open(undefined, { colorScheme: 'dark' });
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(await background()).toBe('rgb(16, 19, 24)');
    await eventually(() => pixels(page, 'verdicts', [0x6b, 0xa1, 0xff])).toBeGreaterThan(1000);

    await page.click('#theme');
    expect(await background()).toBe('rgb(246, 246, 243)');
    await eventually(() => pixels(page, 'verdicts', [0x24, 0x63, 0xd6])).toBeGreaterThan(1000);
  });

  test.each([320, 360])('at %i pixels no figure is off the screen', async (width) => {
    const page = await open(undefined, { viewport: { width, height: 640 } });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const overflows = await page
      .locator('.table')
      .evaluateAll((all) => all.map((each) => each.scrollWidth > each.clientWidth + 5));
    expect(overflows.length).toBeGreaterThan(4);
    expect(overflows).not.toContain(true);
  });

  test('a page of numbers has its charts, and no list', async () => {
    const page = await open(samples.path('public'));
    await eventually(() => pixels(page, 'stops', [0xcf, 0x4a, 0x12])).toBeGreaterThan(1000);
    expect(await page.locator('#stops, a[href^="#list"]').count()).toBe(0);
  });

  test('markup in a message, a reply, a reason and a name stays text', async () => {
    const user = createUser();
    const session = conversation([[`Message ${MARKUP}`, `Reply ${MARKUP}`]], { cwd: '/home/dev/<i>shop' });
    user.save(session.stop('Done.').hook('<img src=x> "hook"', `Live ${MARKUP}`));
    await storeRun(user, () => ({ verdict: 'error', reason: `Reason ${MARKUP}` }), { hook: MARKUP });
    await user.json(['report']);
    const page = await open(user.path('reports'));
    const text = await page.locator('#rows').textContent();
    await page.fill('#search', '</script>');

    expect(await page.locator('#rows mark').allTextContents()).toEqual(Array(4).fill('</script>'));
    for (const start of ['Message', 'Reply', 'Live', 'Reason']) expect(text).toContain(`${start} ${MARKUP.trim()}`);
    expect(await page.locator('#replay .lead').textContent()).toContain('</script>');
    expect(await page.locator('img, i').count()).toBe(0);
    expect(await page.evaluate(() => window.broken)).toBeUndefined();
  });

  test('50,000 stops can be searched, with only a screenful of them in the document', async () => {
    const user = createUser();
    for (let number = 0; number < 100; number++) {
      const pairs = Array.from({ length: 500 }, (_, step) => [`Step ${number}-${step} is done. Shall I go on?`, 'yes']);
      user.save(conversation(pairs, { start: Date.UTC(2026, 5, number) }));
    }
    await user.json(['report']);
    const page = await open(user.path('reports'));
    expect([await count(page), await page.locator('#rows > li').count()]).toEqual(['50,000 stops, newest first', 25]);
    await page.fill('#search', 'step 7-499');
    expect(await count(page)).toBe('1 of 50,000 stops');
  });
});
