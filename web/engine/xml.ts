import { parseXml, XmlElement, XmlError, XmlText } from "@rgrove/parse-xml";
import { bytesOf, textOf } from "./bytes";

function elementsOf(source: string) {
  const lines: string[] = [];
  let counted = 0;
  let line = 1;
  const visit = (element: XmlElement, depth: number) => {
    for (; counted < element.start; counted++) if (source[counted] === "\n") line++;
    const { name, children } = element;
    const text = children.find(
      (child): child is XmlText => child instanceof XmlText && /[^ \t\n]/.test(child.text),
    )?.text;
    lines.push(JSON.stringify({ depth, line, name, text, attributes: Object.entries(element.attributes) }));
    for (const child of children) if (child instanceof XmlElement) visit(child, depth + 1);
  };
  const { root } = parseXml(source, { includeOffsets: true, ignoreUndefinedEntities: true });
  if (root) visit(root, 0);
  return lines;
}

/** A line of JSON for each element, in the file's order; or else one for the fault. */
export function walkXml(bytes: Uint8Array) {
  try {
    return bytesOf(elementsOf(textOf(bytes)).join("\n"));
  } catch (error) {
    // Anything else is the parser running out of stack.
    const [line, fault] =
      error instanceof XmlError ? [error.line, error.message.split(" (line ")[0]] : [1, "It is nested too deeply"];
    return bytesOf(JSON.stringify({ line, fault }));
  }
}
