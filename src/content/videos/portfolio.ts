export { own as portfolioCategories } from '#generated/agency/portfolio.ts';
