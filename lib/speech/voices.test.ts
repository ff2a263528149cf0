import { expect, it } from 'vitest';
import { bestVoice } from './voices';

const voice = (name, lang, fields = {}) => ({ name, lang, localService: true, default: false, ...fields });
const best = (voices, code, own = []) => bestVoice(voices, code, own)?.name;

it('takes a voice on the device over an online one, even the default', () => {
  const online = voice('Google Deutsch', 'de-DE', { localService: false, default: true });
  expect(best([online, voice('Anna', 'de-AT')], 'de', ['de-DE'])).toBe('Anna');
  expect(best([online, voice('Daniel', 'en-GB')], 'de')).toBe('Google Deutsch');
});

it('never reads a language with the voice of another', () => {
  expect(best([voice('Daniel', 'en-GB', { default: true }), voice('Konkani', 'kok')], 'ko')).toBeUndefined();
});

it("prefers the language's own region, then the viewer's", () => {
  const voices = [
    voice('Joana', 'pt-PT'),
    voice('Luciana', 'pt_BR'),
    voice('Mónica', 'es-ES'),
    voice('Paulina', 'es-MX'),
  ];
  expect(best(voices, 'pt-BR', ['pt-PT'])).toBe('Luciana');
  expect(best(voices, 'es', ['es-MX'])).toBe('Paulina');
  expect(best(voices.toReversed(), 'es')).toBe('Mónica');
});

it("passes over eSpeak's effects", () => {
  expect(best([voice('Korean+whisper', 'ko'), voice('Korean', 'ko')], 'ko')).toBe('Korean');
});
