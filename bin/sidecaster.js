#!/usr/bin/env node
// The package ships its TypeScript as it is, so that an install from git needs no build step.
import { register } from 'tsx/esm/api';

// A tsconfig.json in the user's folder is none of our business.
register({ tsconfig: false });
await import('../cli/main.ts');
