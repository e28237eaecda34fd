import { windowStorage } from '$lib/platform/webStorage';

const KEY = 'mirroring';

let isOn = $state(windowStorage.get(KEY) === true);

/** Whether this window may be mirrored to a TV. Mirroring outlasts a reload, so this flag does too. */
export const mirroring = {
  get isOn(): boolean {
    return isOn;
  },
  start: (): void => void windowStorage.set(KEY, (isOn = true)),
  stop: (): void => void windowStorage.set(KEY, (isOn = false))
};
