export { own as terms } from '#generated/agency/terms.ts';
