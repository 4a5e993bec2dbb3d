/** Where Supabase serves the functions, and so where the local server does too. */
export const functionsPath = '/functions/v1';
