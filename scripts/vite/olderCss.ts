// Adds the CSS fallbacks for iPadOS 15.4 and Chrome 100 that Vite does not. See also src/lib/platform/fallbacks.ts.
import hasPseudo from 'css-has-pseudo';
import { atRule, list, type AtRule, type Container, type Root, type Rule } from 'postcss';
import type { Plugin } from 'vite';

/** Rewrites `dvh` lengths, in markup too, where one may be passed to a component. */
export const lowerHeights = (source: string): string =>
  source.replace(/(-?[\d.]+)dvh\b(?<!@supports.*)/g, 'calc($1 * var(--dvh, 1dvh))');

/** In the order in which a browser applies them. */
const TRANSFORMS = ['translate', 'rotate', 'scale'];

function transformOf(property: string, value: string): string {
  const parts = list.space(value);
  if (value === 'none') return 'translate(0)';
  return property === 'rotate' && parts.length === 2
    ? `rotate${parts[0]?.toUpperCase()}(${parts[1]})`
    : `${property}(${parts.join()})`;
}

function joinTransforms(rule: Container): void {
  const functions: string[] = [];
  for (const property of TRANSFORMS)
    rule.walkDecls(property, (each) => {
      functions.push(transformOf(property, each.value));
      each.remove();
    });
  if (functions.length > 0)
    rule.append({ prop: 'transform', value: functions.join(' '), source: rule.source });
}

/** Replaces container units with viewport units, as a browser does where there is no container. */
function uncontain(rule: Container): void {
  rule.walkDecls((each) => {
    each.value = each.value.replace(/(\d)cq[wi]\b/g, '$1vw');
  });
}

const FALLBACKS = [
  { test: '(width: 1cqw)', uses: /\dcq[wi]\b/, lower: uncontain },

  { test: '(scale: 1)', uses: /^(translate|rotate|scale):/, lower: joinTransforms }
];

const isKeyframes = (node?: { type: string; name?: string }): boolean => node?.name === 'keyframes';

/** Adds a fallback copy after each rule or animation that uses a newer feature. */
function addFallbacks(root: Root): void {
  for (const { test, uses, lower } of FALLBACKS) {
    const users = new Set<Rule | AtRule>();
    root.walkDecls((each) => {
      const rule = each.parent as Rule;
      if (uses.test(String(each)))
        users.add(isKeyframes(rule.parent) ? (rule.parent as AtRule) : rule);
    });
    for (const user of users) {
      const copy = user.clone();
      if (isKeyframes(copy)) copy.walkRules(lower);
      else {
        copy.walkDecls((each) => void (uses.test(String(each)) || each.remove()));
        lower(copy);
      }
      user.after(atRule({ name: 'supports', params: `not ${test}` }).append(copy));
    }
  }
}

export const cssPlugins = [{ postcssPlugin: 'fallbacks', Once: addFallbacks }, hasPseudo()];

export const olderCss = (): Plugin => ({
  name: 'older-css',
  enforce: 'pre',
  config: () => ({ css: { postcss: { plugins: cssPlugins } } }),
  transform: {
    filter: { id: { include: /\.(svelte|css)$/, exclude: /node_modules|\?/ }, code: 'dvh' },
    handler: (source) => ({ code: lowerHeights(source), map: null })
  }
});
