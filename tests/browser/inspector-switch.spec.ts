import { serveReceiver } from './helpers/receiver';
import { expect, test } from './helpers/test';

test('the switch is on under ?inspect, closes the inspector, and opens it again @long', async ({
  table,
  page
}) => {
  const receiver = await serveReceiver();
  const toggle = page.getByRole('switch', { name: table.t('inspect.switch') });
  async function open() {
    const [popup] = await Promise.all([page.waitForEvent('popup'), table.tap('inspect.open')]);
    await expect(popup).toHaveURL(receiver.url);
    return popup;
  }

  await table.open(`settings/?inspect=${receiver.url}`);
  const first = await open();
  await expect(toggle).toBeChecked();
  await first.close();
  await table.tap('inspect.again');
  const second = await open();

  await table.tap(toggle);
  await expect.poll(() => second.isClosed()).toBe(true);
  await table.tap(toggle);
  await open();
  receiver.stop();
});
