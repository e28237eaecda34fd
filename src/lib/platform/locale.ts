/** Excel splits by the system's region, not our language: by semicolons where the comma is the decimal mark. */
export const csvSeparator = (): string =>
  new Intl.NumberFormat(navigator.language).format(0.5).includes(',') ||
  // Desktop Chromium has no number data for these two.
  /^(az|mk)\b/i.test(navigator.language)
    ? ';'
    : ',';
