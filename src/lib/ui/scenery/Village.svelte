<script lang="ts">
  /** Left edge, width, height of the wall, height of the roof. */
  const HOUSES = [
    [-10, 92, 84, 40],
    [90, 64, 128, 52],
    [160, 104, 72, 38],
    [272, 70, 104, 46],
    [350, 86, 66, 34],
    [444, 62, 96, 44],
    [512, 58, 62, 30],
    [640, 96, 78, 42],
    [744, 60, 118, 54],
    [812, 108, 68, 36],
    [928, 72, 100, 42],
    [1008, 90, 74, 40],
    [1106, 104, 112, 46]
  ] as const;
  const GROUND = 750;

  const roofs = HOUSES.map(
    ([x, width, wall, roof]) =>
      `M${x} ${GROUND}v${-wall}h-7l${width / 2 + 7} ${-roof}l${width / 2 + 7} ${roof}h-7v${wall}z` +
      `M${x + width - 24} ${GROUND - wall - roof + 6}h11v${roof}h-11z`
  ).join('');
  const windows = HOUSES.map(([x, width, wall], index) =>
    [0.22, 0.62]
      .map((across, pane) =>
        (index + pane) % 3
          ? `M${Math.round(x + width * across)} ${GROUND - wall + 16}h11v17h-11z`
          : ''
      )
      .join('')
  ).join('');
  const stars = Array.from(
    { length: 46 },
    (_, n) => `M${(n * n * 37 + n * 211) % 1200} ${(n * n * 53 + n * 97) % 520}h.1`
  ).join('');
</script>

<svg viewBox="0 0 1200 800" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  <path class="stars" d={stars} />
  <circle class="orb" cx="600" cy="600" r="128" />
  <path
    class="far"
    d="M0 610l130-80 90 46 140-92 150 140 120 30 130-70 130-96 150 100 70-34 90 56v190H0z"
  />
  <path class="near" d="M0 690q200-70 400-20t400-6 400 4v132H0z" />
  <path
    class="town"
    d="{roofs}M578 750V572h-7l11-16v-26h-5l27-74 27 74h-5v26l11 16h-7v178zM0 800v-56q600-16 1200 0v56z"
  />
  <path class="lit" d="{windows}M598 552v-10a6 6 0 0 1 12 0v10zM604 588a12 12 0 1 0 .1 0z" />
</svg>

<style>
  svg {
    position: fixed;
    /* On a low screen the village sinks, so that the moon is never behind a link. */
    inset: max(0px, (54rem - 100dvh) * 0.6) 0 0;
    z-index: -1;
    width: 100%;
    height: 100%;
    background: linear-gradient(#0b0a14 25%, #5a2026 85%);
  }
  .stars {
    stroke: #8d8498;
    stroke-width: 2.5;
    stroke-linecap: round;
  }
  .orb {
    fill: #e3b866;
  }
  .far {
    fill: #2a1420;
  }
  .near {
    fill: #190e18;
  }
  .town {
    fill: #07060a;
  }
  .lit {
    fill: #e3a04a;
  }
</style>
