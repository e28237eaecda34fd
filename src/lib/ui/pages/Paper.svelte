<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The children are hidden on screen, and are printed in place of the page. */
  let { children }: { children: Snippet } = $props();
</script>

<div class="printed">{@render children()}</div>

<style>
  .printed {
    display: none;
  }
  @page plain {
    margin: 12mm;
  }
  @media print {
    :global(html:has(.printed)) {
      background: none;
      color-scheme: light;
    }
    :global(body:has(.printed) :not(:has(.printed), .printed, .printed *)) {
      display: none !important;
    }
    :global(main:has(.printed)) {
      display: block !important;
      min-height: 0 !important;
      padding: 0 !important;
    }
    .printed {
      display: block;
      color: #000;
      font-size: 9.5pt;
      line-height: 1.25;
      page: plain;
    }
    .printed :global(h2) {
      font-size: 17pt;
    }
    .printed :global(table) {
      width: 100%;
      margin-block: 3mm;
      border-collapse: collapse;
    }
    .printed :global(th),
    .printed :global(td) {
      padding: var(--cell, 1mm) 1.5mm;
      border: 0.2mm solid #666;
      text-align: start;
    }
  }
</style>
