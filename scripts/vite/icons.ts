import type { Plugin } from 'vite';

type Shape = [tag: string, attributes: Record<string, string>];

const markupOf = ([tag, attributes]: Shape): string =>
  `<${tag} ${Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ')} />`;

/** Builds each Lucide icon as plain markup. Its own component assembles one at run time, which slows every screen. */
export const icons = (): Plugin => ({
  name: 'icons',
  enforce: 'pre',
  transform: {
    filter: { id: /@lucide\/svelte\/dist\/icons\/[\w-]+\.svelte$/ },
    handler(source, id) {
      const data = source.match(/__iconData = (\{.*\});/)?.[1] ?? this.error(`No icon is in ${id}`);
      const { node }: { node: Shape[] } = JSON.parse(data);
      const code = `<script>let { size = 24, strokeWidth = 2, fill = 'none' } = $props();</script>
        <svg width={size} height={size} viewBox="0 0 24 24" {fill} stroke="currentColor"
          stroke-width={strokeWidth} stroke-linecap="round" stroke-linejoin="round" aria-hidden="true"
        >${node.map(markupOf).join('')}</svg>`;
      return { code, map: null };
    }
  }
});
