export const YOUTUBE_ORIGIN = 'https://www.youtube.com';
