/** Project Gutenberg puts a header above each book and a long licence below it. */
const START = /^\*{3} ?START OF TH(E|IS) PROJECT GUTENBERG|^\*END\*? ?THE SMALL PRINT/i;
const END = /^(\*{3} ?)?END OF (TH(E|IS) )?PROJECT GUTENBERG/i;
const HEADER = /^(The )?Project Gutenberg('s| E-?(book|text))/i;
const LICENCE_END = /about new eBooks\.$/;
/** In lines. It keeps a licence whose end was cut off from swallowing a text that follows. */
const LONGEST_LICENCE = 500;

/** If a file begins as such a book, gives a function that takes its lines in order, and empties all but the book's. */
export function licenceRemover(head: readonly string[]): ((line: string) => string) | undefined {
  const start = head.findIndex((line) => START.test(line.trim()));
  if (start < 0 && !head.some((line) => END.test(line.trim()))) return;
  let left = start < LONGEST_LICENCE ? start : 0;
  let isAfterBook = false;
  return (line) => {
    const text = line.trim();
    if (START.test(text)) [left, isAfterBook] = [1, false];
    else if (END.test(text) || (isAfterBook && HEADER.test(text))) [left, isAfterBook] = [LONGEST_LICENCE, true];
    else if (isAfterBook && left > 0 && LICENCE_END.test(text)) left = 1;
    return left-- > 0 ? '' : line;
  };
}
