import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) =>
    `${folder}/${path}`.replaceAll('\\', '/')
  );

const PAGES = [...readdirSync('.'), ...filesIn('docs')].filter((path) => path.endsWith('.md'));
const SOURCES = ['src', 'scripts', 'tests'].flatMap(filesIn);

/** A recipe tells the reader to make these, and the build makes the rest. */
const NOT_YET_THERE = ['healer.ts', 'swap.ts', 'build/'];

const found = (file: string, pattern: RegExp): string[] =>
  [...readFileSync(file, 'utf8').matchAll(pattern)].map(([, match = '']) => match);

const anchorsIn = (page: string): string[] =>
  found(page, /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-')
  );

test.each(PAGES)('every link and picture in %s leads somewhere', (page) => {
  const broken = found(page, /(?:\]\(|src=")(?!https?:)([^)"]+)/g).filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

// A page gives a path from the folder that it is talking about, so any file that ends so will do.
test.each(PAGES)('every source file and folder that %s names exists', (page) => {
  const missing = found(page, /`(\w[^`\s:]*(?:\.ts|\.js|\.svelte|\.css|\/))`/g)
    .filter((path) => !NOT_YET_THERE.includes(path) && !existsSync(path))
    .filter((path) => !SOURCES.some((source) => source.endsWith(`/${path.replace(/\/$/, '')}`)));
  expect(missing).toEqual([]);
});

test('every page that a comment points to exists', () => {
  const named = SOURCES.filter((path) => /\.(ts|js|svelte|css)$/.test(path)).flatMap((source) =>
    found(source, /\b(docs\/[\w/-]+\.\w+)/g)
  );
  expect(named.filter((path) => !existsSync(path))).toEqual([]);
});
