/** Names an option, by its property, within a message; with a value, the option set to that. */
export function optionName(property: string, value?: string): string {
  const name = property === 'language' ? 'lang' : property.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return `${name.length > 1 ? '--' : '-'}${name}${value === undefined ? '' : ` ${value}`}`;
}
