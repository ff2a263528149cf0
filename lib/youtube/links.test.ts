import { expect, it } from 'vitest';
import { timeInLink, videoIdInLink } from './links';

it.each([
  'https://www.youtube.com/watch?v=21--V32Zl0M&t=5s',
  ' YouTube.com/watch?list=x&v=21--V32Zl0M ',
  'HTTPS://youtu.be/21--V32Zl0M?si=abc',
  'https://m.youtube.com/live/21--V32Zl0M',
  '<https://youtu.be/21--V32Zl0M>',
  '"https://youtu.be/21--V32Zl0M".',
  'https://www.youtube.com/watch?v=21--V32Zl0M?t=5',
  'https://www.youtube.com/watch?app=desktop&amp;v=21--V32Zl0M',
  'www.youtube.com/watch/21--V32Zl0M/',
])('finds the video in %s', (link) => expect(videoIdInLink(link)).toBe('21--V32Zl0M'));

it.each(['https://youtube.com.example.test/watch?v=21--V32Zl0M', 'https://youtu.be/short', 'two words', ''])(
  'finds none in "%s"',
  (link) => expect(videoIdInLink(link)).toBeNull(),
);

it.each([
  ['https://youtu.be/x?t=616', 616],
  ['https://youtu.be/x?feature=shared&t=577s', 577],
  ['https://youtu.be/x?t=0', 0],
  ['https://youtu.be/x?si=a&amp;t=1:02:03', 3723],
  ['https://youtu.be/x?t=2:03', 123],
  ['https://www.youtube.com/watch?time_continue=7&v=x', 7],
  ['https://www.youtube.com/watch?v=x#t=1h2m3s', 3723],
  ['https://www.youtube.com/watch?v=x&t=5m', 300],
  ['https://www.youtube.com/watch?v=x&list=12', null],
])('reads the time in %s', (link, time) => expect(timeInLink(link)).toBe(time));
