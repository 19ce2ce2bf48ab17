import fc from 'fast-check';
import { expect, test } from 'vitest';
import { html } from '../../../src/render/page/html';

test('any text stays text, in an element and in an attribute', () => {
  const text = fc.string({ unit: fc.constantFrom('<', '>', '&', '"', "'", '#', '6', '0', ';', 'a', '\n', ' ') });
  fc.assert(
    fc.property(text, (value) => {
      const { markup } = html`${value}`;
      expect(markup).not.toMatch(/[<>"']/);
      expect(markup.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))).toBe(value);
    }),
    { seed: 1 },
  );
});

test('nested templates are not escaped twice, and absent parts leave nothing', () => {
  const items = ['a<b', 0].map((item) => html`<li>${item}</li>`);
  expect(html`<ul>${items}${false}${null}</ul>`.markup).toBe('<ul><li>a&#60;b</li><li>0</li></ul>');
});
