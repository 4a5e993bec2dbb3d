const verbatim = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false } as const;

/** The right keyboard and autofill for each kind of answer. */
export const inputKinds = {
  name: { autoComplete: 'name', autoCapitalize: 'words' },
  // With `type="email"`, Chromium rewrites straße.example as strasse.example, another domain.
  // The pattern is for a browser with no scripts, and catches the likeliest slips.
  email: {
    pattern: '.*\\S@\\S+\\.\\S.*',
    title: 'An email address, like name@example.org',
    inputMode: 'email',
    autoComplete: 'email',
    ...verbatim,
  },
  phone: { type: 'tel', inputMode: 'tel', autoComplete: 'tel' },
  ministry: { autoComplete: 'organization', autoCapitalize: 'words' },
  link: { type: 'url', inputMode: 'url', autoComplete: 'off', ...verbatim },
} as const;
