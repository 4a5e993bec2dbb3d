export { own as testimonials } from '#generated/agency/testimonials.ts';
