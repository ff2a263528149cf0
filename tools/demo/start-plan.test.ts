import { expect, test } from 'vitest';
import { hasDisplay, planStart } from './start-plan';

test('with no link it runs the demo, headless where there is no display', () => {
  expect(planStart([], hasDisplay('linux', {}))).toEqual({ kind: 'headless-demo' });
  expect(planStart([], hasDisplay('linux', { WAYLAND_DISPLAY: 'wayland-0' }))).toEqual({ kind: 'demo' });
  expect(planStart([], hasDisplay('darwin', {}))).toEqual({ kind: 'demo' });
});

test.each([
  ['https://www.youtube.com/watch?v=xZLFVV2qxQQ&t=90', 'https://www.youtube.com/watch?v=xZLFVV2qxQQ&t=90'],
  ['youtu.be/xZLFVV2qxQQ', 'https://youtu.be/xZLFVV2qxQQ'],
])('%s opens on YouTube', (link, url) => {
  expect(planStart([link], true)).toEqual({ kind: 'youtube', url });
});

test.each(['https://youtube.com.example/watch', 'file:///video.mp4', '--headless', ''])(
  '"%s" is refused',
  (link) => {
    expect(() => planStart([link], true)).toThrow('is not a link to a YouTube video');
  },
);

test('a link needs a display, and comes alone', () => {
  expect(() => planStart(['youtu.be/xZLFVV2qxQQ'], false)).toThrow('needs a display');
  expect(() => planStart(['youtu.be/a', 'youtu.be/b'], true)).toThrow('one link');
});
