<script lang="ts">
  import type { Arrow, Point } from '../../chart/drawing';

  let { arrow, taken }: { arrow: Arrow; taken: boolean } = $props();

  const CORNER = 8;

  const distance = ([x, y]: Point, [toX, toY]: Point): number => Math.hypot(toX - x, toY - y);

  function towards(from: Point, to: Point): string {
    const share = Math.min(CORNER / (distance(from, to) || 1), 0.5);
    return from
      .map((value, axis) => Math.round(value + ((to[axis] ?? 0) - value) * share))
      .join(' ');
  }

  const line = $derived(
    arrow.points
      .map((point, index, points) => {
        const [before, after] = [points[index - 1], points[index + 1]];
        if (!before || !after) return `${before ? 'L' : 'M'}${point.join(' ')}`;
        return `L${towards(point, before)}Q${point.join(' ')} ${towards(point, after)}`;
      })
      .join('')
  );

  const tip = $derived.by(() => {
    const [[fromX, fromY] = [0, 0], [x, y] = [0, 0]] = arrow.points.slice(-2);
    const angle = Math.round((Math.atan2(y - fromY, x - fromX) * 180) / Math.PI);
    return `translate(${x} ${y}) rotate(${angle})`;
  });
</script>

<g class={['arrow', { eventless: arrow.eventless, taken }]}>
  <path class="line" d={line} />
  {#if arrow.head}<path class="head" d="M0 0l-9 -4.5v9z" transform={tip} />{/if}
  {#if arrow.label}
    {const { x, y, width, height, lines } = $derived(arrow.label)}
    <rect {x} {y} {width} {height} />
    {#each lines as { text, voice, y: baseline } (baseline)}
      <text class={voice} x={x + width / 2} y={y + baseline}>{text}</text>
    {/each}
  {/if}
</g>
