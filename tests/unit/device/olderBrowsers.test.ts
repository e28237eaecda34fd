import { readdirSync, readFileSync } from 'node:fs';
import postcss from 'postcss';
import { expect, test } from 'vitest';
import { cssPlugins, lowerHeights } from '../../../scripts/vite/olderCss';
import { NAME_FIELD } from '../../../src/lib/ui/controls/nameField';
import { newInElement, newInMarkup, newInScripts, newInStyles } from './support';

/** What pages may use although iPadOS 15.4 or Chrome 100 lacks it. Workers may use none of it. */
const ALLOWED_IN_SCRIPTS = [
  // platform/fallbacks.ts adds it.
  'URL.canParse',
  // XState's own, of the same name.
  '.dispose()',
  // Each is used only where it is there.
  'navigator.audioSession',
  'navigator.connection',
  'navigator.userActivation',
  'navigator.wakeLock',
  'requestIdleCallback',
  'document.fullscreenEnabled',
  '.requestFullscreen()',
  'Error.captureStackTrace',
  '.captureStackTrace()'
];

/** Refinements: a screen without them is plainer, and still works. */
const ALLOWED_IN_STYLES = new RegExp(
  `^(${[
    'cursor: .*',
    'text-wrap',
    'text-align-last',
    'scrollbar-.*',
    'overscroll-behavior.*',
    '-webkit-touch-callout',
    '(align|justify)-.*: (safe|start)',
    '@container|container(-type|-name)?',
    '@page|size',
    ':fullscreen'
  ].join('|')})$`
);

/** Hints to the browser: a page works the same without them. */
const ALLOWED_IN_MARKUP = ['autofocus', 'rel=icon'];

const built = (pattern) =>
  readdirSync('build', { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => readFileSync(`build/${file}`, 'utf8'));
const inline = (tag) =>
  built(/\.html$/).flatMap((html) =>
    [...html.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, 'gs'))].map(([, text]) => text)
  );

test('the built pages use nothing that iPadOS 15.4 or Chrome 100 lacks', () => {
  const scripts = [...built(/^(?!.*worker).*\.js$/), ...inline('script')];
  const styles = [...built(/\.css$/), ...inline('style')];
  expect(Math.min(scripts.length, styles.length)).toBeGreaterThan(20);
  expect(newInScripts(...scripts).filter((name) => !ALLOWED_IN_SCRIPTS.includes(name))).toEqual([]);
  expect(styles.flatMap(newInStyles).filter((name) => !ALLOWED_IN_STYLES.test(name))).toEqual([]);
});

test('nor do the workers and the service worker, which get no fallbacks', () => {
  expect(built(/worker.*\.js$/).map((script) => newInScripts(script))).toEqual([[], [], [], []]);
});

test('nor does any element or attribute', () => {
  const files = readdirSync('src', { recursive: true }).filter((file) =>
    /\.(svelte|html)$/.test(file)
  );
  expect(files.length).toBeGreaterThan(100);
  const found = files.flatMap((file) =>
    newInMarkup(readFileSync(`src/${file}`, 'utf8')).map((name) => ({ file, name }))
  );
  expect(found.filter(({ name }) => !ALLOWED_IN_MARKUP.includes(name))).toEqual([]);
  expect(newInElement('input', NAME_FIELD)).toEqual([]);
});

test.each([
  ['{#if a}<div inert={a}></div>{/if}', 'inert'],
  ['{#snippet a()}<p popover></p>{/snippet}', 'popover'],
  ['<details name="a"></details>', 'name'],
  ['<p hidden="until-found"></p>', 'hidden=until-found'],
  ['<search></search>', '<search>']
])('the check finds %s', (markup, name) => {
  expect(newInMarkup(markup)).toContain(name);
});

test.each([
  ['a.toSorted()', '.toSorted()'],
  ['a.with(0, 1)', '.with()'],
  ['a.isWellFormed()', '.isWellFormed()'],
  ['a.union(b)', '.union()'],
  ['a.keys().map(f)', 'Iterator.map'],
  ['URL.canParse(a)', 'URL.canParse'],
  ['AbortSignal.any(a)', 'AbortSignal.any'],
  ['Object.groupBy(a, f)', 'Object.groupBy'],
  ['new OffscreenCanvas(1, 1)', 'OffscreenCanvas'],
  ['/(?<=a)b/', 'lookbehind'],
  ['RegExp(`(?<!a)b`)', 'lookbehind'],
  ['RegExp(`a`, `v`)', 'RegExp v flag'],
  ['class A { static {} }', 'static {}'],
  ['/a/v', 'syntax']
])('the check finds %s', (script, name) => {
  expect(newInScripts(script)).toContain(name);
});

test.each([
  ['a { color: color-mix(in srgb, var(--a), red) }', 'color-mix()'],
  ['a { width: 5cqw }', 'cqw'],
  ['a { --card: 5dvh }', 'dvh'],
  ['a { rotate: 1deg }', 'rotate'],
  ['a { grid-template-rows: subgrid }', 'grid-template-rows: subgrid'],
  ['a:has(b) { top: 0 }', ':has'],
  ['a { b { top: 0 } }', 'nesting'],
  ['@media (width < 1px) {}', 'range media query']
])('the check finds %s', (styles, name) => {
  expect(newInStyles(styles)).toContain(name);
});

test.each([
  ['a { top: -2.5dvh }', 'top: calc(-2.5 * var(--dvh, 1dvh))'],
  ['a { scale: 2; translate: 0 1px }', 'transform: translate(0,1px) scale(2)'],
  ['@keyframes k { from { rotate: y 9deg; opacity: 0 } }', 'opacity: 0; transform: rotateY(9deg)'],
  ['a { --card: min(9rem, 50cqi) }', '--card: min(9rem, 50vw)'],
  ['a:has(b) { top: 0 }', '.js-has-pseudo']
])('the build gives %s a fallback', (styles, fallback) => {
  const { css } = postcss(cssPlugins).process(lowerHeights(styles), { from: undefined });
  expect(css).toContain(fallback);
  expect(newInStyles(css)).toEqual([]);
});
