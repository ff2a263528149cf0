import { expect, it } from 'vitest';
import { videoIdInLink } from './links';

it.each([
  'https://www.youtube.com/watch?v=21--V32Zl0M&t=5s',
  ' YouTube.com/watch?list=x&v=21--V32Zl0M ',
  'HTTPS://youtu.be/21--V32Zl0M?si=abc',
  'https://m.youtube.com/live/21--V32Zl0M',
])('finds the video in %s', (link) => expect(videoIdInLink(link)).toBe('21--V32Zl0M'));

it.each(['https://youtube.com.example.test/watch?v=21--V32Zl0M', 'https://youtu.be/short', 'two words', ''])(
  'finds none in "%s"',
  (link) => expect(videoIdInLink(link)).toBeNull(),
);
