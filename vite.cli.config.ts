import { defineConfig } from 'vite';
import { messages } from './scripts/vite/messages.ts';

// One file with its libraries inside, so that the installed package has no dependencies.
export default defineConfig({
  plugins: [messages()],
  logLevel: 'warn',
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'notices.md' },
    rolldownOptions: { output: { banner: '#!/usr/bin/env node' } }
  }
});
