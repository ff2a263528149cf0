export function find<Found extends Element = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`The stand-in page has no ${selector}`);
  return found;
}

/** Trusted Types forbid `innerHTML` here, as on YouTube. */
export const fromTemplate = (id: string): HTMLElement =>
  document.importNode(find<HTMLTemplateElement>(`#${id}`).content.firstElementChild as HTMLElement, true);
