// A picture on the page as an SVG file, which needs no style sheet.

const NAMESPACE = "http://www.w3.org/2000/svg";
const MARGIN = 12;
const STYLES = ["fill", "stroke", "stroke-width", "vector-effect", "font-size", "font-family"];

function element(name: string, attributes: Record<string, string | number>): Element {
  const made = document.createElementNS(NAMESPACE, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  return made;
}

function styledCopy(original: Element): Element {
  const [copy, style] = [original.cloneNode() as Element, getComputedStyle(original)];
  for (const name of STYLES) copy.setAttribute(name, style.getPropertyValue(name));
  for (const child of original.childNodes) {
    copy.append(child instanceof Element ? styledCopy(child) : child.cloneNode());
  }
  return copy;
}

/** Each `svg` and `span` in the picture keeps its place. */
export function standalone(picture: HTMLElement): string {
  const frame = picture.getBoundingClientRect();
  const [width, height] = [frame.width + 2 * MARGIN, frame.height + 2 * MARGIN];
  const file = element("svg", { width, height, viewBox: `0 0 ${width} ${height}` });
  const fill = getComputedStyle(picture.closest(".card") ?? picture).backgroundColor;
  file.append(element("rect", { width, height, fill }));
  for (const part of picture.querySelectorAll("span, :not(svg, g) > svg")) {
    const box = part.getBoundingClientRect();
    const [x, y] = [box.x - frame.x + MARGIN, box.y - frame.y + MARGIN];
    if (part instanceof SVGElement) {
      const place = element("svg", {
        x,
        y,
        width: box.width,
        height: box.height,
        overflow: "visible",
      });
      place.append(...[...part.children].map(styledCopy));
      file.append(place);
    } else {
      const { color, fontSize, fontFamily } = getComputedStyle(part);
      const style = { fill: color, "font-size": fontSize, "font-family": fontFamily };
      const text = element("text", { x, y: y + 0.75 * box.height, ...style });
      text.textContent = part.textContent;
      file.append(text);
    }
  }
  return new XMLSerializer().serializeToString(file);
}
