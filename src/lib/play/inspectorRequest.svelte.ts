import { windowStorage } from '../platform/webStorage';
import { changeSettings, settings } from '../storage/settings.svelte';

/** Whether this window wants the inspector: by the switch in Settings, or by `?inspect` in its address. */
class InspectorRequest {
  /** The value of `?inspect`. */
  address: unknown = $state(null);
  /** Goes up each time that the inspector is asked for afresh. */
  times: number = $state(0);
  #byAddress = $state(false);

  get isOn(): boolean {
    return this.#byAddress || settings.inspect;
  }

  /** The game's routes drop `?inspect`, so the window remembers it through a reload. */
  readAddress(): void {
    this.address =
      new URLSearchParams(location.search).get('inspect') ?? windowStorage.get('inspect') ?? null;
    this.#byAddress = this.address !== null;
  }

  remember(): void {
    windowStorage.set('inspect', this.address);
  }

  /** Forgets `?inspect`, and leaves the switch in Settings as it is. */
  decline(): void {
    this.#byAddress = false;
    windowStorage.set('inspect', null);
  }

  switchTo(inspect: boolean): void {
    if (!inspect) this.decline();
    changeSettings({ inspect });
  }
}

export const inspectorRequest = new InspectorRequest();
