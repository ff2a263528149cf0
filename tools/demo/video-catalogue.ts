import type { VideoOptions } from './video-script';

export interface VideoListing {
  videoId: string;
  title: string;
  detail: string;
}

export interface VideoDescription extends VideoListing {
  options: VideoOptions;
}

export async function listVideos(): Promise<VideoListing[]> {
  return [];
}

export async function describeVideo(videoId: string, options: VideoOptions): Promise<VideoDescription> {
  return { videoId, title: 'A video with no known game', detail: videoId, options };
}
