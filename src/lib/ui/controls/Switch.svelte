<script lang="ts">
  let {
    label,
    checked,
    onchange
  }: { label: string; checked: boolean; onchange: (on: boolean) => void } = $props();
</script>

<label>
  <span>{label}</span>
  <input
    type="checkbox"
    role="switch"
    {checked}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
</label>

<style>
  label {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    min-height: var(--target);
    line-height: 1.25;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 52px;
    height: 30px;
    border: 1px solid var(--edge);
    border-radius: 15px;
    appearance: none;
    cursor: inherit;
    background: radial-gradient(circle, var(--muted) 10px, transparent 11px) left / 28px no-repeat
      var(--ink);
    transition: background-position 0.15s;
  }
  input:checked {
    border-color: var(--gold);
    background: radial-gradient(circle, var(--ink) 10px, transparent 11px) right / 28px no-repeat
      var(--gold);
  }
</style>
