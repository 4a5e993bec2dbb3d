#!/usr/bin/env node
import { register } from 'tsx/esm/api';

// Once installed, the nearest tsconfig.json belongs to someone else's project.
register({ tsconfig: false });
await import('./main.ts');
