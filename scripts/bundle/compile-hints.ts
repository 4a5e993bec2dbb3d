import type { Plugin } from 'vite';

/**
 * Asks Chrome to compile each script on another thread while it downloads. Otherwise the main
 * thread compiles each function when it is first called, and a slow phone's buttons start to work
 * about 200 ms later.
 */
export const compileHints: Plugin = {
  name: 'compile-hints',
  generateBundle: {
    // The hint must be the first line, and Vite would put a line of its own above a banner.
    order: 'post',
    handler(_, files) {
      for (const file of Object.values(files)) {
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};
