/** Near enough for Inter at a bold weight, and known before the font has loaded. */
export function textWidth(text: string, size: number): number {
  const ems = (letter: string) =>
    /[iIl.,'’ /:·]/.test(letter)
      ? 0.3
      : /[tfrj1]/.test(letter)
        ? 0.41
        : /[mwMW]/.test(letter)
          ? 0.92
          : /[A-Z]/.test(letter)
            ? 0.69
            : 0.6;
  return size * [...text].reduce((sum, letter) => sum + ems(letter), 0);
}
