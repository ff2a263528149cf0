import { expect, it } from 'vitest';
import { cardsAsMarkdown } from './markdown';

it('keeps names and model text inert in Markdown', () => {
  const card = {
    clock: '25:00',
    link: 'https://example.test',
    headline: '<b>x</b>',
    text: '# ![a](https://b.test)\nnext',
    events: [],
  };
  expect(cardsAsMarkdown([card], 'not in this video')).toBe(
    '### [25:00](https://example.test) \\<b\\>x\\</b\\>\n\n\\# !\\[a\\](https\\://b.test) next\n',
  );
});
