import * as z from 'zod/mini';
import { MAX_TITLE_LENGTH, type PlayerView } from '../youtube/protocol';
import type {
  ClaimRequestMessage,
  EnsurePanelMessage,
  ExplainMessage,
  ExplainRequest,
  RequestWaitingMessage,
} from './protocol';

const videoId = z.string().check(z.regex(/^[\w-]{1,64}$/));
const seconds = z.number().check(z.nonnegative());
const requestId = z.string().check(z.maxLength(64));
const fullscreen = z.optional(z.literal(true));
const pixels = z.int().check(z.positive());
/** Only inline pictures: any other address would have the panel fetch whatever a page named. */
const dataUrl = (type: string): z.ZodMiniString => z.string().check(z.startsWith(`data:${type};base64,`));

export const playerView: z.ZodMiniType<PlayerView> = z.discriminatedUnion('status', [
  z.object({
    status: z.literal('watching'),
    videoId,
    title: z.string().check(z.maxLength(MAX_TITLE_LENGTH)),
    fullscreen,
    time: seconds,
    duration: z.nullable(seconds),
    paused: z.boolean(),
    isLoading: z.boolean(),
    seenAt: z.number(),
    frame: z.nullable(dataUrl('image/jpeg')),
    strip: z.nullable(
      z.object({
        image: dataUrl('image/png'),
        bar: dataUrl('image/jpeg'),
        frameWidth: pixels,
        frameHeight: pixels,
      }),
    ),
  }),
  z.object({ status: z.literal('advert'), videoId, fullscreen }),
  z.object({ status: z.literal('no-video') }),
  z.object({ status: z.literal('unreachable') }),
]);

export const explainMessage: z.ZodMiniType<ExplainMessage> = z.object({
  type: z.literal('explain'),
  id: requestId,
  view: playerView,
});

export const explainRequest: z.ZodMiniType<ExplainRequest> = z.object({
  id: requestId,
  tabId: z.int(),
  view: playerView,
});

export const requestWaitingMessage: z.ZodMiniType<RequestWaitingMessage> = z.object({
  type: z.literal('request-waiting'),
  windowId: z.int(),
  raise: z.boolean(),
});

export const claimRequestMessage: z.ZodMiniType<ClaimRequestMessage> = z.object({
  type: z.literal('claim-request'),
  windowId: z.int(),
  place: z.enum(['side', 'detached']),
  heard: z.array(requestId),
});

export const ensurePanelMessage: z.ZodMiniType<EnsurePanelMessage> = z.object({
  type: z.literal('ensure-panel'),
  windowId: z.int(),
  isOpening: z.boolean(),
});
