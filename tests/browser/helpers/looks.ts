import AxeBuilder from '@axe-core/playwright';

export const SCREENS = {
  landscape: { width: 1180, height: 820 },
  portrait: { width: 820, height: 1180 },
  phone: { width: 390, height: 844 }
};

export async function axeViolations(page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`)
  );
}

/** What does not fit. With `whole`, the seats and the step must also need no scrolling. */
export const misfits = (page, { whole }) =>
  page.evaluate(async (whole) => {
    await document.fonts.ready;
    const found = [];
    const root = document.documentElement;
    const all = (selector) =>
      [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const box = (element) => element.getBoundingClientRect();
    const name = (element) => (element.ariaLabel ?? element.textContent).trim().slice(0, 30);

    if (root.scrollWidth > innerWidth) found.push('the page scrolls sideways');
    for (const part of all('.stage .body, .grid, dialog, .panel, .button')) {
      if (part.scrollWidth > part.clientWidth + 1) found.push(`too wide: ${name(part)}`);
    }
    // A role's name is whole, and takes one line.
    for (const role of all('[data-seat] .role span:not(:has(*))')) {
      const text = document.createRange();
      text.selectNodeContents(role);
      const lines = new Set([...text.getClientRects()].map(({ top }) => top)).size;
      const [inner, outer] = [box(text), box(role.closest('[data-seat]'))];
      if (
        lines > role.textContent.split('+').length ||
        inner.right > outer.right ||
        inner.bottom > outer.bottom
      )
        found.push(`cut off: ${name(role)}`);
    }
    const seats = all('[data-seat]');
    for (const [index, seat] of seats.entries()) {
      const a = box(seat);
      if (a.width < 48 || a.height < 48) found.push(`too small: ${name(seat)}`);
      if (seat.scrollHeight > seat.clientHeight + 1) found.push(`overflows: ${name(seat)}`);
      for (const other of [...seats.slice(0, index), ...all('.stage')]) {
        const b = box(other);
        if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
          found.push(`overlaps: ${name(seat)}`);
      }
    }
    if (!whole || seats.length === 0) return found;

    if (root.scrollHeight > innerHeight) found.push('the page scrolls');
    for (const body of all('.stage .body'))
      if (body.scrollHeight > body.clientHeight + 1) found.push('the step scrolls');
    for (const part of [...seats, ...all('.stage .main')]) {
      const { top, left, right, bottom } = box(part);
      if (top < 0 || left < 0 || right > innerWidth || bottom > innerHeight)
        found.push(`off screen: ${name(part)}`);
    }
    return found;
  }, whole);

/** The light that the screen gives off, as a share of a white screen's. */
export async function glow(page) {
  const png = (await page.screenshot()).toString('base64');
  return page.evaluate(async (png) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))])
    );
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    const linear = Array.from({ length: 256 }, (_, level) => (level / 255) ** 2.2);
    let sum = 0;
    for (let at = 0; at < data.length; at += 4)
      sum +=
        0.2126 * linear[data[at]] + 0.7152 * linear[data[at + 1]] + 0.0722 * linear[data[at + 2]];
    return sum / (data.length / 4);
  }, png);
}
