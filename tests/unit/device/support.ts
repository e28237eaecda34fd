// Finds what built files use that the oldest browsers lack, by MDN's compatibility data.
import { createRequire } from 'node:module';
import { parse } from 'acorn';
import postcss from 'postcss';
import { parse as parseMarkup } from 'svelte/compiler';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');
const OLDEST = { safari_ios: '15.4', chrome_android: '100' };

const isNoLater = (version, oldest) =>
  version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;

/** A prefix will do, where the build adds it. */
const isLacking = (feature, prefixed = false) =>
  !!feature?.__compat &&
  Object.entries(OLDEST).some(
    ([browser, oldest]) =>
      ![feature.__compat.support[browser] ?? []]
        .flat()
        .some(
          ({ version_added: added, flags, prefix, alternative_name: alias }) =>
            added && isNoLater(added, oldest) && !flags && (prefixed || !(prefix || alias))
        )
  );

const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);
const { builtins } = data.javascript;
const INSTANCES = {
  navigator: 'Navigator',
  document: 'Document',
  crypto: 'Crypto',
  performance: 'Performance'
};
const GLOBALS = ['window', 'self', 'globalThis'];
const globalNamed = (name) =>
  own(builtins, name) ?? own(data.api, name) ?? own(data.api.Window, name);

/** A bundle has no types, so a method is known by its name, if nothing old has a method of that name. */
const NEW_METHODS = (() => {
  const isOld = (owner) => !isLacking(owner);
  const members = (owners) => owners.flatMap((owner) => Object.entries(owner));
  const owners = [...Object.values(builtins), ...Object.values(data.api)].filter(isOld);
  const old = new Set(members(owners).flatMap(([name, each]) => (isLacking(each) ? [] : name)));
  return new Set(members(owners).flatMap(([name]) => (old.has(name) ? [] : name)));
})();
const ITERATORS = ['keys', 'values', 'entries', 'matchAll'];

function* nodesOf(root) {
  for (const left = [root]; left.length > 0;) {
    const node = left.pop();
    yield node;
    for (const child of Object.values(node).flat()) if (child?.type) left.push(child);
  }
}

const memberOf = (node) =>
  node?.type === 'MemberExpression' && !node.computed ? node.property.name : undefined;

function newInNode(node) {
  if (node.type === 'StaticBlock') return 'static {}';
  const text =
    node.regex?.pattern ?? (node.type === 'TemplateElement' ? node.value.raw : node.value);
  if (typeof text === 'string' && /\(\?<[=!]/.test(text)) return 'lookbehind';

  if (node.type === 'MemberExpression' && node.object.type === 'Identifier') {
    const [owner, name] = [node.object.name, memberOf(node)];
    const holder = own(data.api, own(INSTANCES, owner)) ?? globalNamed(owner);
    if (GLOBALS.includes(owner)) return isLacking(globalNamed(name)) && name;
    if (isLacking(holder)) return owner;
    return isLacking(own(holder, `${name}_static`) ?? own(holder, name)) && `${owner}.${name}`;
  }
  if (node.type !== 'CallExpression' && node.type !== 'NewExpression') return;

  const { callee } = node;
  if (callee.type === 'Identifier') {
    const called = globalNamed(callee.name);
    // The build turns a literal that it can't lower into this call, which throws just the same.
    const flags = node.arguments[1]?.value ?? node.arguments[1]?.quasis?.[0].value.raw;
    if (callee.name === 'RegExp' && flags?.includes('v')) return 'RegExp v flag';
    return (isLacking(called) || isLacking(own(called, callee.name))) && callee.name;
  }
  const method = memberOf(callee);
  const source = callee.object?.callee;
  if (ITERATORS.includes(memberOf(source)) && source.object.name !== 'Object')
    return method !== 'next' && own(builtins.Iterator, method) && `Iterator.${method}`;
  return NEW_METHODS.has(method) && `.${method}()`;
}

/** What the scripts that run together use. A method that they define themselves is theirs. */
export function newInScripts(...sources) {
  let nodes;
  try {
    nodes = sources.flatMap((source) => [
      ...nodesOf(parse(source, { ecmaVersion: 2022, sourceType: 'module' }))
    ]);
  } catch {
    return ['syntax'];
  }
  const defined = new Set(
    nodes.flatMap(({ key, value }) => (/Function/.test(value?.type) ? `.${key?.name}()` : []))
  );
  return [...new Set(nodes.map(newInNode))].filter((name) => name && !defined.has(name));
}

/** What an element uses. `attributes` has each one's value, if that is plain text. */
export function newInElement(tag, attributes) {
  const element = own(data.html.elements, tag) ?? own(data.svg.elements, tag);
  if (isLacking(element)) return [`<${tag}>`];
  return Object.entries(attributes).flatMap(([written, value]) => {
    const name = written.toLowerCase();
    const attribute = own(element, name) ?? own(data.html.global_attributes, name);
    if (isLacking(attribute)) return name;
    const variant = own(attribute, value) ?? own(element, `${name}_${value}`);
    return isLacking(variant) ? `${name}=${value}` : [];
  });
}

/** It reads components as they are written, since the build turns an attribute that changes into a script. */
export function newInMarkup(source) {
  const nodes = [...nodesOf(parseMarkup(source, { modern: true }).fragment)];
  const found = nodes.flatMap(({ type, name: tag, attributes }) => {
    if (type !== 'RegularElement' && type !== 'SvelteElement') return [];
    const plain = attributes.filter((each) => each.type === 'Attribute');
    return newInElement(
      tag,
      Object.fromEntries(plain.map(({ name, value }) => [name, value[0]?.data]))
    );
  });
  return [...new Set(found)];
}

const { properties, selectors, types, 'at-rules': atRules } = data.css;
const UNITS = /\d([dsl]v(?:h|w|i|b|min|max)|cq(?:w|h|i|b|min|max)|r?lh)\b/g;
const named = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

function newInDeclaration({ prop, value }) {
  const property = own(properties, prop);
  const plain = value.replaceAll(/var\(--dvh, ?1dvh\)|url\(.*?\)|".*?"/g, '');
  const isNewFunction = (name) =>
    [types, types.color, types.image, types.gradient].some((kind) => isLacking(own(kind, name)));
  return [
    ...(isLacking(property, true) ? [prop] : []),
    ...named(plain, /([a-z-]+)/g).flatMap((word) =>
      !isLacking(property, true) && isLacking(own(property, word), true) ? `${prop}: ${word}` : []
    ),
    ...named(plain, /([a-z-]+)\(/g).flatMap((name) => (isNewFunction(name) ? `${name}()` : [])),
    ...named(plain, UNITS),
    ...(/\(from /.test(plain) ? ['relative colour'] : [])
  ];
}

const isFallback = (node) =>
  !!node &&
  ((node.name === 'supports' && node.params.startsWith('not')) || isFallback(node.parent));

/** What a declaration styles, in a form that it shares with its fallback. */
const subjectsOf = ({ parent, prop }) =>
  (parent.parent.name === 'keyframes' ? [parent.parent.params] : (parent.selectors ?? [])).map(
    (subject) => `${subject} ${prop.replace(/^(translate|rotate|scale)$/, 'transform')}`
  );

export function newInStyles(source) {
  const root = postcss.parse(source);
  const found = [];
  const covered = new Set();
  root.walkDecls((each) => {
    if (isFallback(each)) for (const subject of subjectsOf(each)) covered.add(subject);
  });
  root.walkDecls((each) => {
    const subjects = subjectsOf(each);
    if (isFallback(each) || subjects.length === 0 || !subjects.every((one) => covered.has(one)))
      found.push(...newInDeclaration(each));
  });
  root.walkAtRules(({ name, params }) => {
    if (isLacking(own(atRules, name))) found.push(`@${name}`);
    if (name === 'media' && /[<>]/.test(params)) found.push('range media query');
  });
  root.walkRules(({ selector, parent }) => {
    if (parent.type === 'rule') found.push('nesting');
    for (const name of named(selector, /:([a-z][a-z-]*)/g))
      if (isLacking(own(selectors, name)) && !(name === 'has' && source.includes('csstools-has')))
        found.push(`:${name}`);
  });
  return [...new Set(found)];
}
