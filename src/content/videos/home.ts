export { own as homeVideos } from '#generated/agency/home-videos.ts';
