// React's development build notes a stack for every element and times every render, both for the
// browser's developer tools. That is a sixth of a walk's time. Its warnings need neither.
import React from 'react';

delete console.createTask;
delete console.timeStamp;
Object.defineProperty(
  React.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE,
  'recentlyCreatedOwnerStacks',
  { get: () => Infinity, set() {} },
);
