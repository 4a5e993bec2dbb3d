import { createContext, use, useDeferredValue } from 'react';

/** True when the page was reached by a link, and so opens at its top. */
export const ArrivedByLink = createContext(false);

/** False for the first moment of such a page, so that its first screen shows without the rest. */
export const useAfterFirstScreen = () => useDeferredValue(true, !use(ArrivedByLink));
