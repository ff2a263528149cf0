import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { Handler, LoopbackServer } from '../browser/loopback-server';
import { bundlePage, type PageBundle } from './bundle-page';
import { OTHER_ORIGIN_HOST, STAND_IN_HOST } from './page-api';
import { sendMedia } from './send-media';
import { describeVideo, listVideos, type VideoListing } from './video-catalogue';
import type { VideoOptions } from './video-script';

export interface StandIn {
  /** Sets what a video id plays from now on. */
  defineVideo(videoId: string, options: VideoOptions): void;
}

/** Serves the stand-in watch page as www.youtube.com. */
export function mountStandIn(server: LoopbackServer): StandIn {
  const videos = new Map<string, VideoOptions>();
  /** Only the page can encode video, so it hands over what the other origin is to serve. */
  const uploads = new Map<string, Buffer>();
  let bundle: Promise<PageBundle> | undefined;
  let listings: Promise<VideoListing[]> | undefined;

  const handler: Handler = async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', `https://${STAND_IN_HOST}`);
    const [, route, videoId = ''] = /^\/stand-in\/([\w.]+)(?:\/(.+))?$/.exec(pathname) ?? [];
    const options = videos.get(videoId) ?? {};
    const send = (type: string, body: string): unknown =>
      response
        .writeHead(200, {
          'content-type': `${type}; charset=utf-8`,
          'content-security-policy': "require-trusted-types-for 'script'",
        })
        .end(body);

    if (route === 'media' && request.method === 'PUT') {
      uploads.set(videoId, await buffer(request));
      return response.writeHead(204).end();
    }
    if (route === 'media') {
      const media = options.file ? await readFile(options.file) : uploads.get(videoId);
      return media ? sendMedia(request, response, media) : response.writeHead(404).end();
    }
    if (route === 'videos') {
      const body = videoId ? await describeVideo(videoId, options) : await (listings ??= listVideos());
      return send('application/json', JSON.stringify(body));
    }

    const page = await (bundle ??= bundlePage());
    if (route === 'page.js') return send('text/javascript', page.script);
    if (route === 'page.css') return send('text/css', page.style);
    return send('text/html', page.html);
  };

  server.mount(STAND_IN_HOST, handler);
  server.mount(OTHER_ORIGIN_HOST, handler);
  return { defineVideo: (videoId, options) => void videos.set(videoId, options) };
}
