import type { Line } from '../speech/script';
import { bestVoice } from '../speech/voices';

/** A browser lists its voices a moment after it is first asked, and never says that it has none. */
const LISTING_MS = 6000;
/** An engine that hangs must not keep the video quiet for good. No voice is this slow. */
const PATIENCE_MS = { first: 10_000, eachCharacter: 400 };

let listed: Promise<unknown> | undefined;

export async function voiceFor(language: string): Promise<SpeechSynthesisVoice | undefined> {
  if (speechSynthesis.getVoices().length === 0) {
    await (listed ??= new Promise((resolve) => {
      speechSynthesis.addEventListener(
        'voiceschanged',
        () => speechSynthesis.getVoices().length && resolve(0),
      );
      setTimeout(resolve, LISTING_MS);
    }));
  }
  return bestVoice(speechSynthesis.getVoices(), language, navigator.languages);
}

export async function speak({ text, language }: Line, rate: number, signal: AbortSignal): Promise<void> {
  const voice = await voiceFor(language);
  if (!voice || signal.aborted) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate });
  const said = new AbortController();
  const patience = AbortSignal.timeout(PATIENCE_MS.first + PATIENCE_MS.eachCharacter * text.length);
  await new Promise<void>((resolve, reject) => {
    const cutShort = (settle: () => void) => (): void => (settle(), speechSynthesis.cancel());
    const fail = (): void => reject(new Error('The browser could not speak.'));
    utterance.onend = () => resolve();
    utterance.onerror = fail;
    signal.addEventListener('abort', cutShort(resolve), said);
    patience.addEventListener('abort', cutShort(fail), said);
    addEventListener('pagehide', cutShort(resolve), said);
    speechSynthesis.speak(utterance);
  }).finally(() => said.abort());
}
