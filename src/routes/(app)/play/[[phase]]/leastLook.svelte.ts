/** In milliseconds. A Citizen's glance would otherwise be shorter than a Don's. */
const LEAST_LOOK = 3000;

/** Every private look lasts at least as long as any other. Call it while a component is set up. */
export function leastLook(): { readonly over: boolean; start(): void } {
  let over = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  $effect(() => () => clearTimeout(timer));
  return {
    get over() {
      return over;
    },
    start: () => void (timer ??= setTimeout(() => (over = true), LEAST_LOOK))
  };
}
