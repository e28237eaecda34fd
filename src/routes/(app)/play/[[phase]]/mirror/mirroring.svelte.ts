import { windowStorage } from '$lib/platform/webStorage';

const KEY = 'mirroring';

let isOn = $state(windowStorage.get(KEY) === true);

/** Whether this window's screen may be on a TV. The TV goes on showing it through a reload, so this lasts too. */
export const mirroring = {
  get isOn(): boolean {
    return isOn;
  },
  start: (): void => void windowStorage.set(KEY, (isOn = true)),
  stop: (): void => void windowStorage.set(KEY, (isOn = false))
};
