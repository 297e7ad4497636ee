// The list of a level's spots.

import { element } from "../page";

/** A choice hands the keys back to the view. Arrows step through the list first, until Enter or Esc. */
export function offerSpots(goTo: (index: number) => void): void {
  const list = element<HTMLSelectElement>("#spots");
  let isStepping = false;
  const leave = (): void => {
    [list.value, isStepping] = ["", false];
    element("#view").focus();
  };
  list.onkeydown = (event) => {
    // These open the list.
    isStepping = !(event.altKey || [" ", "Enter"].includes(event.key));
    if (event.key === "Escape" || (event.key === "Enter" && list.value)) {
      event.preventDefault();
      leave();
    }
  };
  list.onpointerdown = () => (isStepping = false);
  list.onblur = () => ([list.value, isStepping] = ["", false]);
  list.oninput = () => {
    if (list.value) goTo(Number(list.value));
    if (!isStepping) leave();
  };
}
