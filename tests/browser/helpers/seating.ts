/** A seat of the table being set up. */
export const chair = (page, seat) => page.locator(`[data-chair="${seat}"]`);

/** The names round that table, as they are shown. */
export const seating = (page) => page.locator('[data-chair] .name').allTextContents();

export const nameField = (table) =>
  table.page.getByRole('textbox', { name: table.t('setup.nextName') });

/** Types names one after another, by the keyboard alone. */
export async function typeNames(table, names) {
  await nameField(table).focus();
  for (const name of names) {
    await table.page.keyboard.insertText(name);
    await table.page.keyboard.press('Enter');
  }
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
