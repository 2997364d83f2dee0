/** As in 12,345. `toLocaleString` would load ICU, which takes a twentieth of a small review's time. */
export const grouped = (amount: number) => String(amount).replace(/\B(?=(\d{3})+$)/g, ",");

export const count = (amount: number, noun: string, plural = `${noun}s`) =>
  `${grouped(amount)} ${amount === 1 ? noun : plural}`;
