import * as z from 'zod/mini';

const removalSchema = z.union([
  /** Of one video, or of all. */
  z.object({ kind: z.literal('history'), videoId: z.optional(z.string()) }),
  z.object({ kind: z.literal('game'), gameId: z.string() }),
]);

export type Removal = z.infer<typeof removalSchema>;

/** Only the extension's own pages share this channel. */
const CHANNEL = 'removals';

/** Tells open panels that the viewer has deleted something, so that they stop showing it. */
export function announceRemoval(removal: Removal): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(removal);
  channel.close();
}

export function onRemoval(listener: (removal: Removal) => void): void {
  new BroadcastChannel(CHANNEL).onmessage = ({ data }) => {
    const removal = z.safeParse(removalSchema, data).data;
    if (removal) listener(removal);
  };
}
