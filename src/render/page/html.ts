/** Markup that is safe as it stands. Anything else that goes into a template is escaped. */
export class Html {
  constructor(readonly markup: string) {}
}

export type Content = Html | string | number | false | null | undefined | Content[];

export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  const tight = parts.map((part) => part.replace(/\n\s*/g, '\n'));
  return new Html(String.raw({ raw: tight }, ...values.map(toMarkup)));
}

function toMarkup(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(toMarkup).join('');
  if (content === false || content === null || content === undefined) return '';
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
