// What the address keeps, so that a view can be shared: `#NUMBERS&key=value&…`.

/** The numbers that have no key are under "". */
export type Address = Record<string, string | undefined>;

/** Milliseconds between changes to the address. Browsers refuse more. */
const PACE = 350;

export function readAddress(): Address {
  const pairs = [...new URLSearchParams(location.hash.slice(1))];
  return Object.fromEntries(pairs.map(([key, value]) => (value ? [key, value] : ["", key])));
}

export function linkTo(address: Address): string {
  const parts = Object.entries(address).filter(([, value]) => value);
  const text = (value = ""): string => encodeURIComponent(value).replaceAll("%2C", ",");
  return `#${parts.map(([key, value]) => (key ? `${key}=${text(value)}` : value)).join("&")}`;
}

/** The numbers in a list with commas, if there are `count` of them. */
export function numbersIn(text: string | undefined, count: number): number[] | undefined {
  const parts = text?.split(",").map(Number);
  return parts?.length === count && parts.every(Number.isFinite) ? parts : undefined;
}

export function listOf(numbers: number[], decimals: number): string {
  return String(numbers.map((number) => Number(number.toFixed(decimals))));
}

let due: string | undefined;
let timer: number | undefined;

function flush(): void {
  if (due !== undefined) history.replaceState(null, "", due);
  timer = due === undefined ? undefined : setTimeout(flush, PACE);
  due = undefined;
}

/** Changes this step of the history: at once, or else as soon as the browser allows. */
export function keepAddress(address: Address): void {
  const link = linkTo(address);
  due = link === location.hash ? undefined : link;
  if (timer === undefined) flush();
}

/** Whether the address has yet to catch up. */
export const isAddressDue = (): boolean => due !== undefined;

/** Adds a step to the history. */
export function pushAddress(address: Address): void {
  clearTimeout(timer);
  flush();
  if (linkTo(address) !== location.hash) history.pushState(null, "", linkTo(address));
}

/** Calls `changed` after Back, Forward, a link, or an edit of the address. */
export function onAddress(changed: (address: Address) => void): void {
  addEventListener("popstate", () => {
    due = undefined;
    changed(readAddress());
  });
}
