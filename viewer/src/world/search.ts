// The search box.

import { onKey } from "../keys";
import { element, make } from "../page";
import type { Place, Places } from "./places";

const MOST_SHOWN = 8;

export function offerSearch(places: Places, choose: (place: Place) => void): void {
  const [box, list] = [element<HTMLInputElement>("#search"), element("#found")];
  let found: Place[] = [];
  let active = 0;

  const show = (isOpen: boolean): void => {
    const items = found.map((place, index) => {
      const within = place.kind === "realm" ? undefined : place.realm?.name;
      const item = make(
        "li",
        make("span", place.name),
        make("small", [place.kind, within].filter(Boolean).join(" · ")),
      );
      // Before the box loses the focus, which closes the list.
      item.onmousedown = (event) => (event.preventDefault(), take(place));
      return Object.assign(item, {
        id: `found-${index}`,
        role: "option",
        ariaSelected: String(index === active),
      });
    });
    list.replaceChildren(...(items.length > 0 ? items : [make("li", "No place has that name.")]));
    list.hidden = !isOpen;
    box.ariaExpanded = String(isOpen);
    box.setAttribute("aria-activedescendant", items[active]?.id ?? "");
  };
  const take = (place: Place): void => {
    box.value = place.name;
    element("#view").focus();
    choose(place);
  };
  const search = (): void => {
    [found, active] = [places.search(box.value).slice(0, MOST_SHOWN), 0];
    show(box.value.trim() !== "");
  };

  box.oninput = search;
  box.onfocus = () => (box.select(), search());
  box.onblur = () => show(false);
  box.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: found.length - 1 }[event.key];
    if (event.key === "Escape") element("#view").focus();
    if (event.key === "Enter" && found[active]) take(found[active]);
    if (step === undefined || found.length === 0) return;
    event.preventDefault();
    active = (active + step) % found.length;
    show(true);
  };
  onKey("Slash", () => box.focus());
  box.hidden = false;
}
