export interface MarkdownCard {
  clock: string;
  link: string;
  headline: string;
  text: string;
  take?: { author: string; text: string } | null;
  /** `isCut`: the video leaves the event out. */
  events: { clock: string; link: string | null; text: string; isCut?: boolean }[];
}

/** Names and model text stay text: nothing in them may become a link, an image or HTML. */
const escape = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>#|~&@]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\./g, '\\$&');

export function cardsAsMarkdown(cards: MarkdownCard[], cutNote: string): string {
  const blocks = cards.flatMap(({ clock, link, headline, text, take, events }) => [
    `### [${clock}](${link}) ${escape(headline)}`,
    escape(text),
    take && `> **${escape(take.author)}:** ${escape(take.text)}`,
    events
      .map(
        (event) =>
          `- ${event.link ? `[${event.clock}](${event.link})` : event.clock} ${escape(event.text)}${event.isCut ? ` (${cutNote})` : ''}`,
      )
      .join('\n'),
  ]);
  return blocks.filter(Boolean).join('\n\n') + '\n';
}
